// scripts/bundle.js builds this module from content/languages/*.json.
declare module "languages" {
  const languages: Record<string, Record<string, string>>;
  export default languages;
}
