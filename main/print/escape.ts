/** Text for HTML or SVG. Accents are joined to their letters, because the printer's fonts misplace loose ones. */
export function escapeHtml(text: string): string {
  return text.normalize().replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}
