// A page that is first rendered on a server imports the element there too, where there is nothing to define.
export {};
