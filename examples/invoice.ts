// Has a person correct an extracted invoice. Run it with: npx tsx invoice.ts
import { ask, Declined } from "agent-question-forms";
import { z } from "zod";

const Invoice = z.object({
  number: z.string().refine((number) => number.startsWith("INV-"), "It must start with INV-."),
  currency: z.enum(["EUR", "USD", "GBP"]),
  items: z.array(z.object({ name: z.string(), quantity: z.int().min(1), price: z.number() })),
  billingAddress: z.object({ street: z.string(), city: z.string() }),
});

const draft: z.input<typeof Invoice> = {
  number: "INV-1042",
  currency: "EUR",
  items: [
    { name: "Desk", quantity: 1, price: 199 },
    { name: "Lamp", quantity: 2, price: 24.5 },
  ],
  billingAddress: { street: "1 Mill Lane", city: "Leeds" },
};

try {
  const invoice = await ask(Invoice, { prefill: draft, title: "Invoice", timeout: 600 });
  console.log(JSON.stringify(invoice));
} catch (error) {
  if (!(error instanceof Declined)) throw error;
  console.log(error.message);
}
