import { takeUploadOrder } from './github/upload-process.ts';

takeUploadOrder();
