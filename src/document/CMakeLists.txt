furiko_module(document USES model physics sim)
