// The files of a response. The server shows only a checked picture, and gives anything else as a download.
import { el, fill } from "../../form/dom.js";
import { fileItem, readableSize, thumbnailPlace } from "../../form/files/item.js";
import { RASTER_TYPES } from "../../format/images.js";
import { data } from "../shared/data.js";
import { locale } from "../shared/shell.js";

/** @type {(response: { id: string, fileKeys: Record<string, string> }, files: { name: string, type: string, size: number, path?: string }[]) => HTMLElement} */
export function fileList({ id, fileKeys }, files) {
  const items = files.map(({ name, type, size, path = "" }) => {
    const storedName = path.replace(/.*\//, "");
    const href = `/forms/${data.id}/answers/${id}/${encodeURIComponent(storedName)}?key=${fileKeys[storedName]}`;
    const [thumbnail, isPicture] = [thumbnailPlace({ name }), RASTER_TYPES.includes(type)];
    if (isPicture) fill(thumbnail, el("img", { loading: "lazy", src: href, alt: "" }));
    const about = el("p", { class: "hint" }, readableSize(locale, size));
    return fileItem({ thumbnail, name: el("a", { href, target: isPicture && "_blank" }, name), about });
  });
  return el("ul", { class: "file-list" }, ...items);
}
