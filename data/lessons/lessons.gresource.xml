<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/harborhearts/HarborHearts/lessons">
    <file>course.txt</file>
    <file>counting-a-suit.lesson</file>
    <file>ducking.lesson</file>
    <file>exits.lesson</file>
    <file>first-hand.lesson</file>
    <file>flushing-the-queen.lesson</file>
    <file>getting-short.lesson</file>
    <file>guarding-the-queen.lesson</file>
    <file>last-seat.lesson</file>
    <file>low-cards.lesson</file>
    <file>playing-the-score.lesson</file>
    <file>queen-as-weapon.lesson</file>
    <file>remembering-the-pass.lesson</file>
    <file>shooting-the-moon.lesson</file>
    <file>stopping-a-moon.lesson</file>
  </gresource>
</gresources>
