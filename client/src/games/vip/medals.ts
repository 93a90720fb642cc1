/** The figure on each award's medal. */
import megaphone from 'figure:megaphone';
import microphone from 'figure:microphone';
import pokerHand from 'figure:poker-hand';
import sunglasses from 'figure:sunglasses';
import suspicious from 'figure:suspicious';

export default {
  name_dropper: megaphone,
  boldest_bluff: pokerHand,
  too_suspicious: suspicious,
  bouncer: sunglasses,
  voice_of_the_table: microphone,
};
