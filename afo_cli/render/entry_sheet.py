"""Lists every entry, for `afo event --help` and for `help` at the prompt."""

ENTRY_SHEET = """\
go [P]   next [PHASE]   turn [P]   time called   P monarch   P initiative
P draws [N]          P gains N        P loses N [to Q]     P life N|+N|-N
P deals N [combat] [infect] to Q|each|all|creatures   P drains N from Q|each
P deals N commander to Q [with NAME]          P poison N|-N|+N [from Q]
P kills N [of Q]     P wipes [N]      all draw|gain|lose N   each loses N
P creatures N|+N|-N  P lands N|+N|-N  P land    creatures|lands N N ...
P casts|returns commander|NAME        P casts|makes|attacks|builds N
P energy|experience|rad N|+N|-N       P can|cannot lose    P wins
P keeps|consumes|completes RELIC      deny RELIC   give RELIC to P|back
P concedes|dies [to Q]   P decks [by Q]   P killed Q   P extra turn"""
