"""Downloads data, behind one policy for waiting and failing. Other packages read what comes."""
