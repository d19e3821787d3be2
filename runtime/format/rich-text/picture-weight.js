// Estimates how much work an SVG picture is to draw. References multiply: ten levels of ten `<use>` make 10^10 shapes.

/** @typedef {{ name: string, tag: string, children: Shape[] }} Shape an element, with the text of its start tag */

const DEEPEST = 100;
const CHARACTERS_PER_ELEMENT = 200;
/** A picture is a document of its own. */
const DOCUMENT_WEIGHT = 50;
/** One step of a filter goes over every pixel. */
const FILTER_STEP_WEIGHT = 25;
/** Painting an element again costs a small part of creating it. */
const REPAINTS_PER_ELEMENT = 20;
const DASHES_PER_ELEMENT = 1000;

// An unclosed comment, CDATA section or instruction runs to the end, so that no text is scanned twice.
// The start of a comment is not spelled out, because a script that holds one cannot be inlined in HTML.
const TOKEN =
  /<!-{2}.*?(?:-->|$)|<!\[CDATA\[.*?(?:\]\]>|$)|<\?.*?(?:\?>|$)|<(\/?)(?:[^\s<>:/]*:)?([^\s<>/]*)(?:[^<>"']|"[^<"]*"|'[^<']*')*>?/gs;
const ATTRIBUTE = /\s([^\s=]+)\s*=\s*(?:"([^"]*)"|'([^']*)')/g;
// Entities, XSLT and animated references multiply in ways that the tags do not show. So does one filter's radius.
const UNCOUNTABLE = /<!ENTITY|feMorphology|<\?xml-stylesheet|attributeName\s*=\s*["'][\w:]*(href|&)/;
const RASTER_IMAGE = /^data:image\/(png|jpeg|gif|webp)[;,]/;
/** An id that the picture lacks, or an address, which an image never loads. Anything else may be a reference in disguise. */
const LEADS_NOWHERE = /^(?!data:)(#[\w.:-]+|[\w.:/?=-]+)$/i;
/** Elements whose content is painted again for each shape that refers to them. */
const PAINTED_BY_REFERENCE = ["pattern", "mask", "marker", "clipPath"];

/** @type {(shape: Shape, wanted: string) => string[]} */
const valuesOf = ({ tag }, wanted) =>
  [...tag.matchAll(ATTRIBUTE)].flatMap(([, name, a, b]) => (name.split(":").at(-1) === wanted ? (a ?? b) : []));

/**
 * Every element in document order, after one that stands for the document.
 * @param {string} svg
 */
function shapesOf(svg) {
  /** @type {Shape[]} */
  const shapes = [{ name: "", tag: "", children: [] }];
  const open = [...shapes];
  for (const [tag, isEnd, name] of svg.matchAll(TOKEN)) {
    if (isEnd && open.length > 1) open.pop();
    if (isEnd || !name) continue;
    const shape = { name, tag, children: [] };
    open[open.length - 1].children.push(shape);
    shapes.push(shape);
    if (!tag.endsWith("/>")) open.push(shape);
  }
  return shapes;
}

/** @param {string} css */
const filterFunctionsIn = (css) => css.match(/blur\(|shadow\(/gi)?.length ?? 0;

/**
 * Gives a function that says how many filter steps an element may go through.
 * @type {(svg: string, shapes: Shape[]) => (shape: Shape) => number}
 */
function filterCounter(svg, shapes) {
  const filters = shapes.filter(({ name }) => name === "filter");
  const longest = filters.reduce((most, { children }) => Math.max(most, children.length), 0);
  // A style sheet may put a filter on any element.
  const fromStyles = /\{[^{}]*filter/i.test(svg) ? longest + filterFunctionsIn(svg) : 0;
  return ({ tag }) => fromStyles || (/\bfilter\s*[=:]/i.test(tag) ? longest + filterFunctionsIn(tag) : 0);
}

/** @param {string} text */
const numbersIn = (text) => (text.replace(/#\w+/g, "").match(/(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?/gi) ?? []).map(Number);

/**
 * About how many dashes the longest line can have.
 * @type {(svg: string, shapes: Shape[]) => number}
 */
function mostDashes(svg, shapes) {
  const dashes = (svg.match(/dasharray[^\w.]+[^;"'<}]*/gi) ?? []).flatMap(numbersIn).filter(Boolean);
  const lengths = dashes.length ? shapes.flatMap(({ tag }) => numbersIn(tag)) : [];
  return lengths.reduce((a, b) => Math.max(a, b), 0) / dashes.reduce((a, b) => Math.min(a, b), Infinity);
}

/**
 * An estimate, in elements. It is infinite for a picture that cannot be counted.
 * @param {string} svg
 */
export function weightOfPicture(svg) {
  if (UNCOUNTABLE.test(svg)) return Infinity;
  const shapes = shapesOf(svg);
  /** @type {Map<string, Shape>} */
  const byReference = new Map();
  for (const shape of shapes.slice().reverse()) {
    for (const id of valuesOf(shape, "id")) {
      if (id.includes("&")) return Infinity;
      byReference.set(`#${id}`, shape);
    }
  }
  const filterStepsOf = filterCounter(svg, shapes);

  /** @type {Map<Shape, number>} */
  const weights = new Map();

  /** @type {(shape: Shape, depth: number) => number} */
  function weightOfReferences(shape, depth) {
    if (!["use", "image", "feImage"].includes(shape.name)) return 0;
    /** @param {string} href */
    function weightOfOne(href) {
      const target = byReference.get(href);
      if (target) return weightOf(target, depth);
      if (RASTER_IMAGE.test(href)) return DOCUMENT_WEIGHT;
      return LEADS_NOWHERE.test(href) ? 0 : Infinity;
    }
    return valuesOf(shape, "href").reduce((sum, href) => sum + weightOfOne(href), 0);
  }

  /**
   * With its children, and with what `<use>` copies into it.
   * @type {(shape: Shape, depth: number) => number}
   */
  function weightOf(shape, depth) {
    if (depth > DEEPEST) return Infinity;
    const known = weights.get(shape);
    if (known) return known;
    // A reference that leads back here finds this.
    weights.set(shape, Infinity);
    const own = 1 + shape.tag.length / CHARACTERS_PER_ELEMENT + filterStepsOf(shape) * FILTER_STEP_WEIGHT;
    const inner = shape.children.reduce((sum, child) => sum + weightOf(child, depth + 1), 0);
    weights.set(shape, own + inner + weightOfReferences(shape, depth + 1));
    return weightOf(shape, depth);
  }

  // Styles and inheritance decide what refers to what, so assume the worst: each is painted inside all the others.
  const marksEveryPoint = /marker(-mid|\s*:)/i.test(svg);
  const repaints = shapes
    .filter(({ name }) => PAINTED_BY_REFERENCE.includes(name))
    .reduce((product, shape) => product * weightOf(shape, 0), marksEveryPoint ? svg.length / shapes.length : 1);
  const factor = Math.max(1, repaints / REPAINTS_PER_ELEMENT, mostDashes(svg, shapes) / DASHES_PER_ELEMENT);
  return DOCUMENT_WEIGHT + weightOf(shapes[0], 0) * factor;
}
