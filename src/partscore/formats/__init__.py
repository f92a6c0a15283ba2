"""Files and messages: sheets, records and the JSON that other programs speak."""
