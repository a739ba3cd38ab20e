export async function extractPokemon(): Promise<void> {}
