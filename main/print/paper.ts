const LETTER_COUNTRIES = ['BZ', 'CA', 'CL', 'CO', 'CR', 'GT', 'MX', 'NI', 'PA', 'PH', 'PR', 'SV', 'US', 'VE'];

/** `country` is the system's region. Unix lets the paper follow another locale than the rest. */
export function paperSize(country: string, { LC_ALL, LC_PAPER }: NodeJS.ProcessEnv): 'Letter' | 'A4' {
  const chosen = /_([A-Z]{2})/.exec(LC_ALL || LC_PAPER || '')?.[1];
  return LETTER_COUNTRIES.includes(chosen ?? country) ? 'Letter' : 'A4';
}
