import { readFromDisk } from 'oriel/node';
import { testImageFormats } from './imageFormats';

testImageFormats(readFromDisk);
