export async function readDataUrl(blob: Blob): Promise<string> {
  const reader = new FileReader();
  await new Promise((onload, onerror) => Object.assign(reader, { onload, onerror }).readAsDataURL(blob));
  return String(reader.result);
}
