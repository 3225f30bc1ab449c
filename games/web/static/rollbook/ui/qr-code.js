// Show a link to this site as a QR code. games/web/qr_codes.py draws the image.

import { withQuery } from "../api/http.js";
import { h } from "./dom.js";

/**
 * @param {string} link a whole address on this site
 * @param {string} alt says what it is for, to those who cannot see it
 */
export const qrCode = (link, alt) =>
  h("img.qr-code", { src: withQuery("/qr-code.svg", { link }), alt });
