// What the build puts before the service worker's text.
declare const VERSION: string;
declare const FILES: string[];
