import { readFromDisk } from 'oriel/node';
import { testEveryCut, testImageFormats } from './imageFormats';

testImageFormats(readFromDisk);
testEveryCut(readFromDisk);
