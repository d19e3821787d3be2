// scripts/element.js builds this module from runtime/styles/element.css.
declare module "styles" {
  const styles: string;
  export default styles;
}
