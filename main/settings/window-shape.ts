export interface WindowShape {
  width: number;
  height: number;
  maximized: boolean;
}

export const DEFAULT_SHAPE: WindowShape = { width: 1240, height: 800, maximized: false };
