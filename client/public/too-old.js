// Every browser must be able to read this file, so it is not built and uses nothing recent.
// The two features stand for Chromium 76, Safari 15.4 and Firefox 98.
if (!(window.Promise && Promise.allSettled && window.HTMLDialogElement)) {
  document.getElementById('too-old').removeAttribute('hidden');
}
