package dev.plywood.mouse.engine;

/**
 * The weights of {@link PathUtility}, in steps of walking. Each has a first guess, and the value
 * that {@code arena mice fit} reaches from that guess by self-play.
 */
public enum Weight {
  /** Each cheese that is left, on top of the walk to it. */
  CHEESE(10, 10),
  /**
   * Each round that each cheese lies uneaten. Without it a mouse that must run from the cats after
   * a meal would put the meal off, since its route would then end nearer to the other cheeses.
   */
  DELAY(2, 2.1),
  /** Each step of lead that is missing for the dead ends ahead. */
  SHORTFALL(15, 27),
  /** Each step by which the lead over the nearest cat is less than ample. */
  SHORT_LEAD(1, 4.4),
  /** Having no junction to run to at the end of a route. */
  CORNERED_LATER(35, 65),
  /** Having no route that the cats leave open. */
  NO_ROUTE(200, 170),
  /** The share of the tour, cheese and lead costs that is also charged where the mouse is now. */
  PRESENT(0.2, 0.2),
  /** Having no junction to run to now. */
  CORNERED_NOW(8, 11),
  /** Each step by which any cat is now less than an ample lead away. */
  NEAR_CAT(0.3, 0.3),
  /** Each earlier visit, since the last cheese, to the line's first cell or its last. */
  REVISIT(0.5, 0.42);

  private final double guess;
  private final double fitted;

  Weight(double guess, double fitted) {
    this.guess = guess;
    this.fitted = fitted;
  }

  public double guess() {
    return guess;
  }

  public double fitted() {
    return fitted;
  }
}
