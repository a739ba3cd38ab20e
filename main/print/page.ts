// The fonts are large, and few runs of the app print, so import this module only when it is needed.
import { escapeHtml } from './escape.ts';
import { FONT_FACES } from './fonts.ts';

export interface Printable {
  title: string;
  /** The app's own words, never a player's. */
  footer: string;
  styles: string;
  body: string;
}

/** A self-contained page for `Desktop.printPdf`, which chooses the paper. It must fit both Letter and A4. */
export function printablePage({ title, footer, styles, body }: Printable): string {
  return `<!doctype html><html lang="en"><meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; font-src data:">
    <title>${escapeHtml(title)}</title>
    <style>
      ${FONT_FACES}
      @page {
        margin: 16mm 17mm 18mm;
        @bottom-left { content: ${JSON.stringify(footer)}; font: 8pt Body; color: #655746; }
        @bottom-right { content: counter(page) ' / ' counter(pages); font: 8pt Body; color: #655746; }
      }
      * { box-sizing: border-box; margin: 0; padding: 0; }
      body { color: #2a2119; font: 10.5pt/1.3 Body, sans-serif; font-variant-ligatures: none; overflow-wrap: anywhere; }
      h1, h2 { font-family: Display, serif; font-weight: 620; }
      ${styles}
    </style>${body}</html>`;
}
