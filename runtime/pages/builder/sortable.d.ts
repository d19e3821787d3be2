declare module "sortablejs/modular/sortable.esm.js" {
  const Sortable: { create(list: HTMLElement, options: object): { destroy(): void } };
  export default Sortable;
}
