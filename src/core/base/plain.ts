/** A copy of plain JSON data, in half the time that `structuredClone` takes. */
export function plainCopy<Data>(data: Data): Data {
  return JSON.parse(JSON.stringify(data));
}
