// Parses a description into a tree of the few elements that it may hold. No DOM here.

/** @typedef {string | { tag: string, attributes?: Record<string, string>, children: Piece[] }} Piece */

/** @type {(tag: string, children: Piece[], attributes?: Record<string, string>) => Piece} */
const piece = (tag, children, attributes) => ({ tag, attributes, children });

/** @param {(string | RegExp)[]} parts */
const joined = (...parts) => parts.map((part) => (typeof part === "string" ? part : part.source)).join("");

const CODE = /`(?<code>[^`\n]+)`/;
// The looks before and behind keep bold clear of globs (`**/x`) and powers (`2**3`).
const BOLD = joined(/(?<![\w*/])\*\*(?![\s/])/, /(?<bold>[^*\n]+)/, /(?<![\s/])\*\*(?![\w*])/);
const SCHEME = /https?:\/\//;
const BRACKETED = /\([^\s()]*\)/;
const TITLED_LINK = joined(/\[(?<title>[^[\]\n]+)\]/, "\\((?<address>", SCHEME, "(?:[^\\s()[]|", BRACKETED, ")+)\\)");
// A bare address stops at East Asian punctuation too, and leaves a sentence's last mark out.
const IN_ADDRESS = /[^\s<>"`()[\]\u3000-\u303f\uff00-\uff65]/;
const ENDS_ADDRESS = /[\p{L}\d/=#_-]/u;
const BARE_LINK = joined(SCHEME, "(?:", IN_ADDRESS, "|", BRACKETED, ")*(?:", ENDS_ADDRESS, "|", BRACKETED, ")");
const INLINE = new RegExp(joined(CODE, "|", BOLD, "|", TITLED_LINK, "|", BARE_LINK), "gu");

const FENCE = /^ {0,3}(`{3,})([^`]*)$/;
const ITEM = /^(?:[-*]|(\d{1,6})[.)]) +(.*)/s;

/**
 * A link whose real host is always in sight.
 * @param {string} text
 * @param {string} address
 * @param {string} source shown as it is when the address is none
 * @returns {Piece[]}
 */
function link(text, address, source) {
  try {
    const { href, origin, host } = new URL(address);
    const showsHost = text === origin || text.startsWith(`${origin}/`);
    return [piece("a", [text], { href }), ...(showsHost ? [] : [" ", piece("small", [`(${host})`], { dir: "ltr" })])];
  } catch {
    return [source];
  }
}

/**
 * @param {string} text
 * @returns {Piece[]}
 */
function inline(text) {
  /** @type {Piece[]} */
  const pieces = [];
  let done = 0;
  for (const { 0: source, groups = {}, index } of text.matchAll(INLINE)) {
    const { code, bold, title, address } = groups;
    pieces.push(text.slice(done, index));
    if (code) pieces.push(piece("code", [code]));
    else if (bold) pieces.push(piece("strong", inline(bold)));
    else pieces.push(...link(title ?? source, address ?? source, source));
    done = index + source.length;
  }
  return [...pieces, text.slice(done)];
}

/**
 * @param {string[]} lines
 * @param {string} language
 */
function codeBlock(lines, language) {
  const tagOf = (/** @type {string} */ line) =>
    (/^(diff|patch)$/i.test(language) && { "+": "ins", "-": "del" }[line[0]]) || "span";
  return piece(
    "pre",
    lines.map((line) => piece(tagOf(line), [`${line}\n`])),
  );
}

/**
 * Paragraphs and lists, from lines with no blank one among them.
 * @param {string[]} lines
 */
function prose(lines) {
  // In a diff without a fence, a bullet would swallow the minus.
  const isDiff = lines.some((line) => line.startsWith("+ "));
  /** @type {{ tag: string, items: { text: string, number?: string }[] }[]} */
  const blocks = [];
  for (const line of lines) {
    const [isItem, number, text = line] = (!isDiff && ITEM.exec(line)) || [];
    const tag = isItem ? (number ? "ol" : "ul") : "p";
    const block = blocks.at(-1);
    if (block && !isItem && (block.tag === "p" || /^\s/.test(line)))
      block.items[block.items.length - 1].text += `\n${line}`;
    else if (block?.tag === tag) block.items.push({ text, number });
    else blocks.push({ tag, items: [{ text, number }] });
  }
  return blocks.map(({ tag, items }) =>
    piece(
      tag,
      tag === "p"
        ? inline(items[0].text)
        : items.map(({ text, number }) => piece("li", inline(text), number ? { value: number } : {})),
    ),
  );
}

/**
 * @param {string} description
 * @returns {Piece[]}
 */
export function parseRichText(description) {
  /** @type {Piece[][]} */
  const blocks = [];
  /** @type {string[]} */
  let lines = [];
  /** @type {RegExpExecArray | null} */
  let open = null;
  const flush = () => {
    blocks.push(open ? [codeBlock(lines, open[2].trim())] : prose(lines));
    lines = [];
  };
  for (const line of description.split(/\r\n?|\n/)) {
    const fence = FENCE.exec(line);
    if (fence && (!open || (fence[1].length >= open[1].length && !fence[2].trim()))) {
      flush();
      open = open ? null : fence;
    } else if (open || line.trim()) lines.push(line);
    else flush();
  }
  flush();
  return blocks.flat();
}
