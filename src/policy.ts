/** The server sends this, and the page carries it too, for hosts that send none. */
export const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self' data:",
  "font-src 'self'",
  "manifest-src 'self'",
  // For Quest's pictures, and for the service worker, which fetches the arcade's files to keep them.
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');
