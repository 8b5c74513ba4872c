import { fetchFile } from 'oriel/editor-preview';
import { testImageFormats } from './imageFormats';

testImageFormats((file) => fetchFile(`/${file}`));
