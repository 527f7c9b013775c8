// Takes a drawing off the page: as an SVG file, as a PNG file, or on paper.

import { download, html } from '../dom.js';

/** What every browser's canvas can hold. */
const MAX_PIXELS = 16_000_000;
const MAX_SIDE = 16_000;

function asFile(drawing, style) {
  // The page's content security policy refuses a style element, even one that is never shown.
  const text = new XMLSerializer().serializeToString(drawing).replace('>', () => `><style>${style}</style>`);
  return new Blob([text], { type: 'image/svg+xml' });
}

export const saveSvg = (drawing, style) => download('tree.svg', asFile(drawing, style));

export async function savePng(drawing, style) {
  const [width, height] = ['width', 'height'].map((name) => Number(drawing.getAttribute(name)));
  const scale = Math.min(3, MAX_SIDE / width, Math.sqrt(MAX_PIXELS / width / height));
  if (scale < 0.7) {
    throw new Error('This tree is too wide for a legible PNG. Fold some of it, or take the SVG.');
  }
  const image = html('img', { src: URL.createObjectURL(asFile(drawing, style)) });
  await image.decode();
  const canvas = html('canvas', { width: Math.floor(width * scale), height: Math.floor(height * scale) });
  canvas.getContext('2d').drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  download('tree.png', await new Promise((resolve) => {
    canvas.toBlob(resolve);
  }));
}

/** Has the browser's next printing show these elements in place of the page. */
export function setSheet(...parts) {
  document.querySelector('.sheet')?.remove();
  const sheet = html('div', { class: 'sheet' }, parts);
  document.body.append(sheet);
  addEventListener('afterprint', () => sheet.remove(), { once: true });
}
