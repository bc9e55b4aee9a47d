-- The AI's strengths: a factor on its income, the seconds between its decisions, and when it first raids and assaults.

return {
  easy = { income = 0.6, think = 4, raid = 360, assault = 630 },
  normal = { income = 1, think = 2, raid = 210, assault = 560 },
  hard = { income = 1.35, think = 1, raid = 150, assault = 420 },
}
