/** The figure on each award's medal. */
import archeryTarget from 'figure:archery-target';
import crystalBall from 'figure:crystal-ball';
import fishingLure from 'figure:fishing-lure';
import fog from 'figure:fog';
import openBook from 'figure:open-book';

export default {
  fooled_all: fog,
  open_book: openBook,
  perfect_clue: archeryTarget,
  best_decoy: fishingLure,
  mind_reader: crystalBall,
};
