const LEAST_DRAG = 6;

export interface Drag {
  start(): void;
  /** Given what is under the pointer. */
  over(element: Element | null): void;
  drop(element: Element | null): void;
}

/** Lets the pressed element follow the pointer. A press that does not move stays a click. */
export function beginDrag(press: PointerEvent, drag: Drag): void {
  if (press.button !== 0) return;
  const piece = press.currentTarget as HTMLElement;
  const root = piece.getRootNode() as ShadowRoot;
  const listening = new AbortController();
  let isDragging = false;
  const under = ({ clientX, clientY }: PointerEvent): Element | null => root.elementFromPoint(clientX, clientY);
  const move = (event: PointerEvent): void => {
    const x = event.clientX - press.clientX;
    const y = event.clientY - press.clientY;
    if (!isDragging && Math.hypot(x, y) < LEAST_DRAG) return;
    if (!isDragging) drag.start();
    isDragging = true;
    Object.assign(piece.style, { transform: `translate(${x}px, ${y}px)`, pointerEvents: 'none', zIndex: 9 });
    drag.over(under(event));
  };
  const end = (event: PointerEvent): void => {
    listening.abort();
    if (isDragging && event.type === 'pointerup') drag.drop(under(event));
    Object.assign(piece.style, { transform: '', pointerEvents: '', zIndex: '' });
  };
  addEventListener('pointermove', move, listening);
  addEventListener('pointerup', end, listening);
  addEventListener('pointercancel', end, listening);
}
