import { alike, defineQuestion } from 'honest-score/kit';

/** The made-up shop in the number question. */
export const practice = defineQuestion(
  {
    orders: [[200, 250, 400, 500], 'd', 'The orders of a made-up shop.'],
    returned: [[40, 50, 60, 80], 'd', 'Its orders that were returned.'],
    refunded: [[30, 20, 25, 35], 'd', 'The returned orders that show a refund.'],
  },
  ({ orders, returned, refunded }) => ({
    keptOrders: { value: orders - returned, format: 'd', how: 'The orders that were kept.' },
    ...alike('.0%', {
      atCheckout: [(orders - returned) / orders, 'The share of orders that are kept.'],
      inTable: [(orders - returned + refunded) / orders, 'The share that are kept or refunded.'],
      returnsFound: [refunded / returned, 'The share of returned orders with a refund.'],
    }),
  }),
);
