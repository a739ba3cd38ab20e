import { LitElement, type CSSResultGroup, type CSSResultOrNative, type PropertyValues } from 'lit';
import { rescueFocus } from './focus.ts';
import { base } from './styles/base.ts';
import { controls } from './styles/controls.ts';

/** The base of every element: it adds the shared styles, and keeps focus from falling off the page. */
export class View extends LitElement {
  protected static override finalizeStyles(styles?: CSSResultGroup): CSSResultOrNative[] {
    return super.finalizeStyles([base, controls, styles ?? []]);
  }

  protected override update(changed: PropertyValues): void {
    const heldFocus = Boolean(this.shadowRoot?.activeElement);
    super.update(changed);
    if (heldFocus) rescueFocus(this);
  }

  protected emit<Detail>(name: string, detail?: Detail): void {
    this.dispatchEvent(new CustomEvent(name, { detail }));
  }
}
