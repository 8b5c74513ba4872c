import { fetchFile } from 'oriel/editor-preview';
import { testEveryCut } from './imageFormats';

testEveryCut((file) => fetchFile(`/${file}`));
