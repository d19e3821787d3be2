// Pictures and other files for tests, and the steps by which a person chooses them.
import { randomBytes } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { crc32, deflateSync } from "node:zlib";
import { formOf } from "./forms.js";
import { scratch } from "./scratch.js";

function chunk(type, data) {
  const [length, checksum, body] = [Buffer.alloc(4), Buffer.alloc(4), Buffer.concat([Buffer.from(type), data])];
  length.writeUInt32BE(data.length);
  checksum.writeUInt32BE(crc32(body));
  return Buffer.concat([length, body, checksum]);
}

function pngOf(width, height, [depth, colourType], rows) {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, depth, colourType, 0, 0, 0]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  const chunks = [chunk("IHDR", header), chunk("IDAT", deflateSync(rows)), chunk("IEND", Buffer.alloc(0))];
  return Buffer.concat([Buffer.from("\x89PNG\r\n\x1a\n", "latin1"), ...chunks]);
}

/** A PNG in one colour, or without one, in noise that does not compress. */
export function png(width, height, colour) {
  const row = () => (colour ? Buffer.alloc(3 * width, Buffer.from(colour)) : randomBytes(3 * width));
  return pngOf(
    width,
    height,
    [8, 2],
    Buffer.concat(Array.from({ length: height }, () => [Buffer.of(0), row()]).flat()),
  );
}

/** A valid PNG of about 50 KB, whose 400 megapixels take 1.6 GB once they are decoded. */
export const hugePng = () => pngOf(20_000, 20_000, [1, 0], Buffer.alloc(20_000 * 2501));

export const dataImage = (bytes, type = "image/png") => `data:${type};base64,${Buffer.from(bytes).toString("base64")}`;

export const SCRIPTED_SVG =
  '<svg xmlns="http://www.w3.org/2000/svg" width="200" height="200" onload="document.title=`ran`">' +
  "<script>document.title=`ran`</script><rect width='200' height='200'/></svg>";
export const SCRIPTED_HTML = "<!doctype html><script>document.title=`ran`</script>";

export const HOSTILE_NAMES = [
  "../../outside.txt",
  "/etc/cron.d/job",
  "..\\..\\start.bat",
  "CON",
  ".bashrc",
  "-rf $(id).pth",
  '=1+1"\r\nSet-Cookie: a=b;.html',
  "photo\u202egnp.exe",
];

/** Stands in the GPS block of `phonePhoto`. */
export const LOCATION = "52.5163N13.3777E";

/** EXIF that asks for a quarter turn clockwise, and has a GPS block. */
function exifSegment() {
  const tiff = Buffer.from(
    [
      "4d4d002a00000008",
      // Two entries: the orientation 6, and the GPS block's place.
      "0002 011200030000000100060000 882500040000000100000026 00000000",
      // One entry: the name of the area.
      "0001 001c00070000001000000038 00000000",
    ]
      .join("")
      .replaceAll(" ", ""),
    "hex",
  );
  const body = Buffer.concat([Buffer.from("Exif\0\0"), tiff, Buffer.from(LOCATION)]);
  return Buffer.concat([Buffer.of(0xff, 0xe1, 0, body.length + 2), body]);
}

/**
 * A JPEG as a phone saves it: 4,000 by 3,000 pixels, on its side, with a location. Upright, its top half is red and the
 * rest blue. `run` evaluates a function in a browser.
 */
export async function phonePhoto(run) {
  const address = await run(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 4000, height: 3000 });
    const context = canvas.getContext("2d");
    for (const [at, colour] of ["#f00", "#00f"].entries()) {
      context.fillStyle = colour;
      context.fillRect(2000 * at, 0, 2000, 3000);
    }
    return canvas.toDataURL("image/jpeg");
  });
  const jpeg = Buffer.from(address.split(",")[1], "base64");
  return Buffer.concat([jpeg.subarray(0, 2), exifSegment(), jpeg.subarray(2)]);
}

/** A picture's size, and the main colour at its top right and its bottom left. */
export const appearanceOf = (run, bytes) =>
  run(async (base64) => {
    const bitmap = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (one) => one.charCodeAt(0))]));
    const { width, height } = bitmap;
    const context = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
    context.drawImage(bitmap, 0, 0);
    const colourAt = (x, y) => (context.getImageData(x, y, 1, 1).data[0] > 127 ? "red" : "blue");
    return { width, height, top: colourAt(width - 9, 9), bottom: colourAt(9, height - 9) };
  }, bytes.toString("base64"));

export const UPRIGHT = { width: 1500, height: 2000, top: "red", bottom: "blue" };

/** Writes files by name into a folder, and gives the folder. */
export function folderOf(files, folder = scratch()) {
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

/** A name, photos and any documents. */
export const FILES_FORM = {
  ...formOf(
    { id: "name", label: "Name" },
    { id: "photos", type: "file", label: "Photos", accept: "image", max: 2 },
    { id: "papers", type: "file", label: "Papers" },
  ),
  lang: "en",
};

export const question = (scope, name) => scope.getByRole("group", { name: new RegExp(`^${name}`) });

/** Chooses files, given as content by name, and waits until each has been taken or refused. */
export async function choose(group, files) {
  const payloads = Object.entries(files).map(([name, content]) => ({
    name,
    mimeType: "",
    buffer: Buffer.from(content),
  }));
  await group.locator("input[type=file]").first().setInputFiles(payloads);
  await group.getByText("Preparing…").last().waitFor({ state: "detached" });
}

export const namesIn = (group) => group.locator(".file-list bdi").allTextContents();

/** How many files the page's origin keeps. */
export const keptFiles = (page) =>
  page.evaluate(async () => {
    const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open("aqf-files"));
    return result(database.transaction("files").objectStore("files").count());
  });

/** The answer to a file question. `files` holds `[name, content, type]` for each. */
export const answerWith = (id, files) => ({
  id,
  value: files.map(([name]) => name),
  files: files.map(([name, content, type = "text/plain"]) => ({ name, type, size: Buffer.byteLength(content) })),
});

/** What a page posts: the JSON on one line, then the bytes. */
export const uploadOf = (json, files) => ({
  method: "POST",
  headers: { "content-type": "application/octet-stream" },
  body: Buffer.concat(
    [`${JSON.stringify(json)}\n`, ...files.map(([, content]) => content)].map((one) => Buffer.from(one)),
  ),
});

/** Runs a command under a limit on a file's size, in blocks. Past it, a write stops halfway, as on a full disk. */
export const onFullDisk = (blocks) => ["/bin/sh", "-c", `trap "" XFSZ; ulimit -f ${blocks}; exec "$@"`, "sh"];
