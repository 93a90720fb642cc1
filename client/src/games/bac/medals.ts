/** The figure on each award's medal. */
import graduateCap from 'figure:graduate-cap';
import lightBulb from 'figure:light-bulb';
import scrollUnfurled from 'figure:scroll-unfurled';
import sprint from 'figure:sprint';
import stamper from 'figure:stamper';

export default {
  quickest_word: sprint,
  longest_word: scrollUnfurled,
  passed_the_oral: graduateCap,
  stern_examiner: stamper,
  worth_a_try: lightBulb,
};
