import { fetchFile, PreviewService } from 'oriel/editor-preview';
import { expect, test } from 'vitest';
import { testEngine } from '../support/engine';
import { testImageFormats } from './imageFormats';

testImageFormats((file) => fetchFile(`/${file}`));

test('a file of each format that a scene takes has a preview', async () => {
  const previews = new PreviewService(await testEngine());
  for (const ending of ['png', 'jpg', 'webp', 'avif', 'gif', 'bmp', 'ico']) {
    const { data } = await previews.pixels(`/tests/scene-files/images/noise.${ending}`, { size: 16 });
    expect(data.some(Boolean), ending).toBe(true);
  }
});
