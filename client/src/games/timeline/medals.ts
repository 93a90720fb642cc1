/** The figure on each award's medal. */
import backwardTime from 'figure:backward-time';
import greekTemple from 'figure:greek-temple';
import magnifyingGlass from 'figure:magnifying-glass';
import tightrope from 'figure:tightrope';

export default {
  historian: greekTemple,
  tight_squeeze: tightrope,
  so_close: magnifyingGlass,
  time_traveller: backwardTime,
};
