/** The id of the task that is made with this `seed`. It needs Web Crypto, which a page over plain HTTP lacks. */
export async function taskIdOf(seed: string): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', new TextEncoder().encode(`berth task\n${seed}`)));
  const hex = [...digest].map((byte) => byte.toString(16).padStart(2, '0')).join('');
  // Version 8 is for ids that an application makes in a way of its own.
  return hex.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-8$3-8$4-$5');
}
