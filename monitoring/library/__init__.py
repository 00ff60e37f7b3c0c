"""PSI, WoE and IV of values in memory, for notebooks and scripts."""
