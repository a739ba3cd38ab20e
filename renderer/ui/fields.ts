// Labelled form fields, each with room for a message beside it.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { capitalize } from '../../engine/core/words.ts';

interface Field<T> {
  label: string;
  /** Unique within the element. It defaults to the label. */
  id?: string;
  value: T;
  error?: string;
  disabled?: boolean;
  change(value: T): void;
}

const idOf = ({ id, label }: { id?: string; label: string }): string =>
  (id ?? label).replace(/\W+/g, '-').toLowerCase();
const inputOf = (event: Event): HTMLInputElement => event.target as HTMLInputElement;

function labelled<T>(field: Field<T> & { inline?: boolean }, control: TemplateResult): TemplateResult {
  const id = idOf(field);
  return html`<div class="field ${field.inline ? 'inline' : ''}">
    <label for=${id}>${field.label}</label>${control}
    <p class="error" id="${id}-error" role="alert" .textContent=${field.error ?? ''}></p>
  </div>`;
}

export function textField(
  field: Field<string> & { placeholder?: string; autofocus?: boolean; list?: string },
): TemplateResult {
  const id = idOf(field);
  return labelled(
    field,
    html`<input
      id=${id}
      type="text"
      autocomplete="off"
      list=${field.list ?? nothing}
      placeholder=${field.placeholder ?? nothing}
      ?autofocus=${field.autofocus}
      ?disabled=${field.disabled}
      aria-invalid=${Boolean(field.error)}
      aria-describedby="${id}-error"
      .value=${live(field.value)}
      @input=${(event: Event) => field.change(inputOf(event).value)}
    />`,
  );
}

/** An empty field gives NaN, which the engine's schemas refuse with their usual message. */
export function numberField(field: Field<number> & { min?: number; max?: number }): TemplateResult {
  const id = idOf(field);
  return labelled(
    field,
    html`<input
      id=${id}
      type="number"
      min=${field.min ?? nothing}
      max=${field.max ?? nothing}
      ?disabled=${field.disabled}
      aria-invalid=${Boolean(field.error)}
      aria-describedby="${id}-error"
      .valueAsNumber=${live(field.value)}
      @input=${(event: Event) => field.change(inputOf(event).valueAsNumber)}
    />`,
  );
}

export interface Option<T> {
  value: T;
  content: unknown;
}

/** Options that are labelled with their own values. */
export function namedOptions<const T extends string>(values: readonly T[]): Option<T>[] {
  return values.map((value) => ({ value, content: capitalize(value) }));
}

function radios<T>(field: Field<T> & { options: Option<T>[] }, className: string): TemplateResult[] {
  return field.options.map(
    ({ value, content }) =>
      html`<label class="option ${className}">
        <input
          type="radio"
          name=${idOf(field)}
          .checked=${live(value === field.value)}
          @change=${() => field.change(value)}
        />${content}
      </label>`,
  );
}

/** A few short choices side by side. */
export function segments<T>(field: Field<T> & { options: Option<T>[]; hideLabel?: boolean }): TemplateResult {
  return html`<fieldset ?disabled=${field.disabled}>
    <legend class=${field.hideLabel ? 'unseen' : ''}>${field.label}</legend>
    <div class="segments">${radios(field, '')}</div>
  </fieldset>`;
}

/** Choices that need a picture or a description. The caller lays out `.tiles`. */
export function tiles<T>(field: Field<T> & { options: Option<T>[] }): TemplateResult {
  return html`<fieldset ?disabled=${field.disabled}>
    <legend>${field.label}</legend>
    <div class="tiles">${radios(field, 'tile')}</div>
  </fieldset>`;
}

/** Below a row of tabs it takes the place of `segments`, which would look like a second row. `inline` puts its label beside it. */
export function selectField<T>(field: Field<T> & { options: Option<T>[]; inline?: boolean }): TemplateResult {
  const choose = (event: Event): void =>
    field.change(field.options[(event.target as HTMLSelectElement).selectedIndex].value);
  return labelled(
    field,
    html`<select id=${idOf(field)} ?disabled=${field.disabled} @change=${choose}>
      ${field.options.map(({ value, content }) => html`<option .selected=${live(value === field.value)}>${content}</option>`)}
    </select>`,
  );
}

export function checkbox(field: Field<boolean>): TemplateResult {
  return html`<label class="row tight">
    <input
      type="checkbox"
      .checked=${live(field.value)}
      ?disabled=${field.disabled}
      @change=${(event: Event) => field.change(inputOf(event).checked)}
    />${field.label}
  </label>`;
}

/** For a form's `@submit`. */
export function onSubmit(work: () => unknown): (event: Event) => void {
  return (event) => {
    event.preventDefault();
    work();
  };
}
