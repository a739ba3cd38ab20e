import type { CampaignPlan, CampaignView, Evening } from '../../../../preload/games/campaigns.ts';
import { request } from '../../../ui/bridge.ts';
import { Mirror } from '../../../ui/mirror.ts';

export const campaigns = new Mirror<CampaignView[]>([]);

export async function loadCampaigns(): Promise<void> {
  campaigns.set(await request('campaigns.get', null));
}

export const campaignOf = (id: string): CampaignView | undefined => campaigns.value.find((one) => one.id === id);

export function newEvening(number: number): Evening {
  return { id: crypto.randomUUID(), name: `Evening ${number}`, notes: '', encounters: [] };
}

export function planOf({ id, name, members, evenings }: CampaignView): CampaignPlan & { id: string } {
  return { id, name, members, evenings };
}

/** Changes go to main one after another, each made to the plan that the last one left. */
let latest: Promise<unknown> = Promise.resolve();

export function changePlan(id: string, change: (plan: CampaignPlan) => Partial<CampaignPlan>): Promise<boolean> {
  const saved = latest.then(() => {
    const campaign = campaignOf(id);
    return campaign !== undefined && campaigns.change('campaigns.save', { ...planOf(campaign), ...change(campaign) });
  });
  latest = saved;
  return saved;
}

export function changeEvening(
  campaign: string,
  id: string,
  change: (evening: Evening) => Partial<Evening>,
): Promise<boolean> {
  return changePlan(campaign, ({ evenings }) => ({
    evenings: evenings.map((evening) => (evening.id === id ? { ...evening, ...change(evening) } : evening)),
  }));
}

export const moved = <T>(list: T[], from: number, to: number): T[] =>
  list.toSpliced(from, 1).toSpliced(to, 0, list[from]);
