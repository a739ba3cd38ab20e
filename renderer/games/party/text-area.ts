import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';

interface TextArea {
  label: string;
  value: string;
  placeholder?: string;
  error?: string;
  change(value: string): void;
}

/** A labelled field of several lines. */
export function textArea({ label, value, placeholder, error = '', change }: TextArea): TemplateResult {
  const id = label.replace(/\W+/g, '-').toLowerCase();
  return html`<div class="field">
    <label for=${id}>${label}</label>
    <textarea
      id=${id}
      rows="3"
      placeholder=${placeholder ?? nothing}
      aria-invalid=${error !== ''}
      aria-describedby="${id}-error"
      .value=${live(value)}
      @input=${({ target }: Event) => change((target as HTMLTextAreaElement).value)}
    ></textarea>
    <p class="error" id="${id}-error" role="alert" .textContent=${error}></p>
  </div>`;
}
