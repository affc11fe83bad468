/** The build turns a YAML file into its data, with every value as text. */
declare module '*.yaml' {
  const data: Readonly<Record<string, unknown>>;
  export default data;
}
