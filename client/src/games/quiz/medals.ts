/** The figure on each award's medal. */
import bookshelf from 'figure:bookshelf';
import payMoney from 'figure:pay-money';
import sinkingShip from 'figure:sinking-ship';
import wolfHowl from 'figure:wolf-howl';

export default {
  know_it_all: bookshelf,
  against_all: wolfHowl,
  high_roller: payMoney,
  all_in_vain: sinkingShip,
};
