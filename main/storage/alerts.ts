import type { Alert } from '../../preload/calls/app.ts';

/** Alerts are kept until dismissed, because most arise before there is a screen to show them. */
export class Alerts {
  private alerts: Alert[] = [];
  private readonly told = new Set<string>();

  constructor(private readonly changed: (alerts: Alert[]) => void) {}

  raise(message: string): void {
    if (this.told.has(message)) return;
    this.told.add(message);
    this.alerts = [...this.alerts, { id: this.told.size, message }];
    this.changed(this.alerts);
  }

  list(): Alert[] {
    return this.alerts;
  }

  dismiss(id: number): Alert[] {
    this.alerts = this.alerts.filter((alert) => alert.id !== id);
    return this.alerts;
  }
}
