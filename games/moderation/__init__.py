"""Reports, sanctions and suspects: the tools with which staff keep results fair."""
