"""The sentences that the tests share."""

SANK = "A ferry sank near the harbour of Malmö on Monday night."
SEVEN = "The death toll in the ferry accident rose to seven, the coastguard said."
NINE = "The death toll in the ferry accident rose to nine, the coastguard said."
ARREST = "Police have arrested the captain at his home in Århus."
INQUIRY = "The government ordered an inquiry into the shipping company."

MONDAY = f"{SANK} {SEVEN}"
TUESDAY = f"{SANK} {ARREST}"
