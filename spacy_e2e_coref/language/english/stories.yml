# The grammar of generated training texts; `stories.py` reads it.
#
# {a|b}    one of the choices            <list>   one entry of a list below
# [P]      an entity, in full the first time and then in a short form
# [P.s] [P.o] [P.p] [P.r]   subject, object, possessive and reflexive pronouns
# [P.I] [P.my] [P.you] …    a pronoun as written    [P.label]  the name before a turn
# [P.g]    the entity's name or noun with 's      [P.was] and the like: a verb that agrees with its pronoun
# [P:the singer]   these very words, as a mention of the entity
#
# Entities: P and Q are people with different pronouns; M and N are people with the same one; A and B are
# people mostly known by a job; G is a group; C is "P and Q"; T and U are things; S is several things; O and R
# are organisations; L and K are cities; D is an animal; X and Z are documents and the like; I is the writer,
# W "we" and Y the reader. F is a relative of P, E an event, H a party to a contract and J what it covers;
# V and V2 are institutions of one kind, B2 is a body that takes decisions, and P2 is P by a full name.
# Every noun for a job takes every pronoun, and no frame depends on who does what job.

jobs: >-
  accountant, actor, adviser, analyst, applicant, architect, artist, assistant, athlete, attendant, auditor, author,
  babysitter, baker, banker, barber, bartender, biologist, boss, builder, buyer, candidate, captain, carer, carpenter,
  cashier, chef, chemist, child, cleaner, clerk, client, coach, consultant, contractor, cook, counsellor, customer,
  dancer, defendant, dentist, designer, detective, developer, dietitian, director, doctor, driver, editor, electrician,
  employee, engineer, executive, farmer, firefighter, florist, gardener, guard, guest, guide, hairdresser, housekeeper,
  inspector, instructor, intern, investor, janitor, journalist, judge, labourer, landlord, lawyer, lecturer, librarian,
  manager, mechanic, midwife, miner, minister, musician, neighbour, nurse, officer, owner, painter, paramedic,
  passenger, patient, pharmacist, photographer, physician, pilot, plaintiff, plumber, poet, professor, programmer,
  receptionist, reporter, researcher, resident, sailor, salesperson, scientist, secretary, seller, senator, shepherd,
  sheriff, singer, soldier, student, supervisor, surgeon, tailor, teacher, technician, tenant, therapist, translator,
  traveller, tutor, user, vet, visitor, volunteer, welder, witness, worker, writer
relations: friend, cousin, colleague, neighbour, boss, partner, roommate, doctor, teacher, manager, lawyer, classmate
groups: >-
  children, police, people, parents, kids, twins, villagers, fans, women, men, girls, boys, protesters, officials,
  authorities, members, families, refugees, staff, organisers, rebels, voters, shareholders, brothers, sisters
things: >-
  armchair, backpack, basket, bicycle, blanket, boat, book, bottle, box, bracelet, briefcase, camera, car, carpet,
  clock, coat, computer, desk, dishwasher, dress, drill, drone, engine, fridge, generator, guitar, hammer, hat, headset,
  heater, helmet, jacket, kettle, key, keyboard, knife, lamp, laptop, map, mattress, microscope, microwave, mirror,
  monitor, motorbike, necklace, notebook, oven, package, painting, phone, piano, pump, radio, ring, rug, scanner,
  scooter, sofa, speaker, stove, suitcase, sweater, sword, table, tablet, telescope, television, tent, toaster, tractor,
  trailer, truck, vase, violin, watch, adapter, bag, battery, belt, burger, cake, card, charger, cup, curtain, filter,
  folder, glove, jar, ladder, magazine, parcel, pen, pie, pillow, plant, purse, remote, sandwich, shirt, shoe, ticket,
  towel, toy, tyre, umbrella, valve
abstracts: >-
  amendment, application, article, bill, booking, budget, claim, complaint, contract, design, document, draft, email,
  essay, estimate, file, form, invoice, lease, letter, licence, list, manuscript, memo, message, offer, order, patch,
  permit, petition, plan, policy, prescription, presentation, proposal, questionnaire, recipe, referral, report,
  request, schedule, speech, spreadsheet, statement, strategy, study, survey, timetable, translation, warranty,
  account, backup, chart, comment, download, entry, link, log, payment, query, record, result, script, setting, task
events: >-
  audition, concert, course, debate, election, experiment, festival, game, hearing, holiday, inspection, interview,
  journey, launch, lecture, lesson, match, meeting, operation, party, race, rehearsal, repair, sale, seminar, shift,
  show, test, tour, treatment, trial, trip, wedding, workshop, bus, ferry, appointment, deadline, delivery
institutions: University, Bank, College, Museum, Port, Hospital, Institute, Council, Court, Library
parties: >-
  Buyer, Seller, Contractor, Licensee, Licensor, Company, Lender, Borrower, Distributor, Provider, Employer, Carrier,
  Agent, Insurer, Vendor, Client
terms: Products, Services, Materials, Works, Records, Shares, Deliverables, Fees, Documents, Assets, Parts, Funds
thing_adjectives: new, old, small, large, red, green, black, white, spare, second-hand, heavy, cheap, antique, borrowed
abstract_adjectives: new, old, revised, original, final, first, second, short, detailed, annual, earlier, latest, joint
person_adjectives: new, young, senior, local, retired, former, junior, elderly, visiting, tired
animals: cat, dog, horse, fox, goat, rabbit, parrot, puppy, kitten, owl, bear, donkey, crow, frog, deer, pony
organisations: >-
  company, firm, bank, airline, retailer, charity, agency, university, council, committee, club, union, hospital,
  publisher, insurer, manufacturer, startup, school, ministry, studio
name_starts: Alder, Bel, Cor, Dyna, Ever, Fal, Glen, Hal, Inno, Jun, Kes, Lum, Mer, Nor, Oak, Pen, Quan, Red, Sol, Tor, Wex, Zen
name_ends: a, ex, ion, ica, tech, field, stone, wave, ford, ora, is, point, corp, works, ly, gate
name_suffixes: Group, Ltd, Inc., Systems, Holdings, Foods, Energy, Labs, Motors, Partners, Media, Health, Logistics
cities: >-
  Accra, Adelaide, Austin, Bergen, Bogotá, Boston, Bristol, Cairo, Chennai, Chicago, Cork, Dakar, Denver, Durban,
  Glasgow, Hamburg, Hanoi, Izmir, Jakarta, Kraków, Kyoto, Lagos, Leeds, Lima, Lisbon, Lyon, Manila, Melbourne, Mombasa,
  Montreal, Naples, Perth, Porto, Prague, Pune, Quito, Riga, Seattle, Seville, Taipei, Toronto, Tunis, Utrecht, Zagreb
when: >-
  yesterday, today, this morning, last week, last month, on Tuesday, on Saturday, in April, in October, after lunch,
  at noon, that evening, two days ago, earlier, at the weekend, before dawn, in 2019, overnight, the next day, at once
where: >-
  at the station, in the kitchen, at work, in town, outside, at the market, in the corridor, at the airport, upstairs,
  near the river, in the garage, at home, in the office, by the door, at the clinic, online, in the village, downtown
met: >-
  met, called, visited, thanked, helped, interviewed, emailed, texted, hired, invited, greeted, warned, followed, joined,
  spoke to, argued with, waited for, wrote to, worked with, ran into, sat next to, apologised to, trained, blamed,
  praised, questioned, recognised, married, phoned, looked for, had dinner with, drove, paid, examined, beat, replaced
handled: >-
  bought, found, sold, borrowed, repaired, cleaned, ordered, returned, dropped, lost, checked, moved, tested, packed,
  brought, inspected, used, chose, damaged, replaced, collected, photographed, delivered, hid, kept, took, wrapped
handle: >-
  sell, fix, clean, return, check, move, test, keep, use, replace, collect, borrow, see, find, bring, insure, pack, try
processed: >-
  read, wrote, signed, approved, rejected, reviewed, sent, received, printed, submitted, edited, checked, cancelled,
  updated, shared, prepared, filed, discussed, withdrew, published, deleted, drafted, forwarded, finished, uploaded
process: read, sign, approve, review, send, print, submit, edit, check, cancel, update, share, discuss, finish, change
gave: gave, handed, showed, sent, lent, offered, brought, sold, promised, passed, left
said: said, explained, admitted, insisted, added, wrote, claimed, replied, thought, knew, realised, hoped, reported
spoke: said, asked, replied, whispered, shouted, muttered, answered, cried, added, explained, sighed
feeling: >-
  tired, late, worried, pleased, busy, ill, angry, nervous, hungry, ready, surprised, grateful, confused, alone, away,
  sorry, delighted, upset, in a hurry, on holiday, new to the job, short of money, unsure, embarrassed, right, wrong
condition: >-
  broken, too heavy, dirty, expensive, faulty, missing, wet, on sale, worn out, brand new, scratched, too small,
  in good shape, useless, stolen, cheap, out of stock, damaged, covered in dust, perfect, noisy, fragile
quality: >-
  too long, out of date, incomplete, overdue, unclear, urgent, full of errors, confidential, valid, excellent, ready,
  too vague, fair, misleading, due on Friday, well written, attached, binding, under review
did: >-
  left early, smiled, nodded, laughed, resigned, went home, agreed, refused, hesitated, fell asleep, apologised,
  sat down, stayed late, did not answer, never came back, looked away, took the train, called back, moved abroad,
  started again, won, complained, said nothing, paid in cash, felt better, needed a break, arrived late, woke up
do: >-
  wait, leave, call back, come in, try again, sit down, help, stay, sign, pay, explain, rest, hurry, apply, reconsider,
  come back later, be careful, work late, join the team, stop
belonging: >-
  keys, phone, coat, bag, job, office, name, address, car, house, notes, passport, family, plans, money, glasses, desk,
  hands, work, account, password, advice, career, ticket, appointment, medication, results, garden, shoes, schedule
minded: >-
  forgot, checked, lost, found, mentioned, changed, talked about, was thinking about, looked for, asked about,
  worried about, went back for, described
part: handle, lid, cover, screen, cable, base, colour, price, weight, case, frame, label, battery, surface
business: >-
  raise prices, cut 200 jobs, open a second office, appeal, investigate, hire more staff, refund the money, expand,
  review the decision, publish the findings, merge, sell the site, cooperate fully, close for a week
asset: profits, staff, website, customers, headquarters, policy, debts, board, prices, logo, forecast, records, members
dummy_it: >-
  it was snowing, it was getting dark, it was nearly midnight, it had started to rain, it was too late to argue,
  it was hard to say why, it seemed that nobody cared, it turned out that the shop was shut, it is easy to make mistakes,
  it is a good idea to ask first, it took an hour to get there, it was cold outside, it is unclear what happened,
  it would be better to wait, it is essential to keep a copy, it looks like the road is closed, it was time to go,
  it is possible that something went wrong, it makes sense to plan ahead, it was a pity that so few came, it is sunny,
  it helps to know the area, it appears that there was a delay, it is said that luck runs out, it was five o'clock

# A story opens with one of these and goes on with clauses about the entities that it has so far.
openings:
  - "[P] <met> [Q]{| <when>| <where>}"
  - "{<when>, |}[P] <met> [Q]{| <where>}"
  - "[P] <gave> [Q] [T]{| <when>}"
  - "[P] <gave> [T] to [Q]"
  - "[P] {sent|showed|emailed|gave} [Q] [X]"
  - "[P] <handled> [T]{| <when>| <where>| for [Q]}"
  - "[P] <handled> [S]{| <when>| <where>}"
  - "[P] <handled> [T] and [S]"
  - "{[P]|[G]|[I]} {left|forgot|dropped|put|kept|mislaid} {[T]|[S]} <where>"
  - "{just |}{<handled>|got|need|looking for} {[T]|[S]}{| <when>}"
  - "[P] {has |}{checked|reviewed|approved|prepared|finished|submitted} [X]{| for [Q]| for [G]}"
  - "[P] <processed> [X]{| <when>}"
  - "[X] was {signed|approved|reviewed|drafted|rejected} by [P]{| <when>}"
  - "[P] <met> [G]{| <when>| <where>}"
  - "[G] <met> [P]{| <when>| <where>}"
  - "[G] <handled> [T]{| <where>| for [P]}"
  - "[G] <processed> [X]{| <when>}"
  - "[C] <did>{| <when>}"
  - "[C] <handled> [T]{| <when>| together}"
  - "[C] {met|worked together|were waiting|grew up|live|got married} <where>"
  - "[C] <processed> [X]"
  - "[I] <met> [P]{| <when>| about [X]| about [T]}"
  - "[I] <handled> {[T]|[S]}{| <when>| for [P]| from [O]}"
  - "[P] <gave> [I.o] {[T]|[S]}"
  - "[I] <processed> [X]{| <when>| with [P]}"
  - "[W] <met> {[P]|[G]|[C]}{| <when>}"
  - "[W] <handled> {[T]|[S]}{| <when>}"
  - "[O] <processed> [X]{| <when>}"
  - "[O] {hired|promoted|dismissed|sued|appointed|contacted|fined} {[P]|[G]}{| <when>}"
  - "[P] {joined|left|founded|sued|runs|works for|criticised|wrote to} [O]"
  - "[O] {grew quickly|made a loss|is in trouble|has moved|won an award|announced changes}{| <when>}"
  - "{[P]|[C]|[I]} {moved to|visited|flew to|grew up in|wrote about} [L]"
  - "[P] {fed|found|adopted|chased|saw|rescued|was watching} [D]{| <where>}"
  - "[D] {followed|bit|woke|stared at|ran towards} [P]"
  - "[P] <did>{| <when>}"
  - "[P] {<met>|smiled at|lived with|took after|missed|shouted at} [F]{| <when>| <where>}"
  - "[P] <gave> [F] {[T]|[S]}"
  - "[P] {attended|enjoyed|missed|organised|dreaded|cancelled|booked|failed|paid for|was late for} [E]{| <when>}"
  - "{[G]|[C]|[I]|[W]} {attended|enjoyed|missed|organised|booked|talked about} [E]"
  - "[O] {sold|withdrew|shipped|makes|has stopped making|imported|tested|will repair} [S]{| <when>}"
  - "[P] <handled> [T] {<where> |}{with|together with|instead of|before} [S]"
  - "[S] {came in|were found in|are kept beside|were sold with} [T]"
  - "{to|much to|against} [P.p] {delight|horror|relief|regret|credit|better judgement}, [P] {<did>|<handled> [T]|missed [E]}"
  - "{with|in|for|at|under|through} [P.p] {own money|spare time|final report|second book|closing remarks|usual calm|new role}, [P] {<processed> [X]|<met> [G]|<did>}"
  - "[P] {is|was|has been|seemed} <feeling>"
  - "[T] {arrived|broke|fell over|disappeared|stopped working|is for sale|works well}{| <when>}"
  - "[S] {arrived|were delivered|went missing|are for sale|look fine}{| <when>}"
  - "[X] {arrived|was published|has changed|expires soon|went out|covers three years}"
  - "{before|after|when|although|because|as soon as|while|once} [P.s] <did>, [P] {<met> [Q]|<handled> [T]|<processed> [X]}"
  - "{because|although|since|even though} [P.s] [P.was] <feeling>, [P] {<did>|<met> [Q]}"
  - "{in|during|after|despite|on} [P.p] {last visit|first week|interview|trip|second attempt|day off}, [P] {<did>|<met> [Q]}"
  - "{when|after|before} [G.s] <did>, [G] <handled> [T]"
  - "{although|because|since} [T.s] was <condition>, [T] {was sent back|sold quickly|stayed in the shed}"
  - "in [O.p] {latest filing|statement|annual report|reply}, [O] {denied everything|promised to <business>}"
  - "[P.g] {friends|plans|flight|results|shift|talk} {changed everything|came up|caused trouble}"
  - "<dummy_it>{, so|, but|, and} [P] {<handled> [T]|<processed> [X]|<did>}"
  - "[P] <handled> [T]{, although|, but|, because|, and} <dummy_it>"
  - "{please|remember to|you should|do not|first} <handle> {[T]|[S]}"

clauses:
  - "[P.s] <did>"
  - "[Q.s] <did>"
  - "[P.s] [P.was] <feeling>"
  - "[Q.s] [Q.is] <feeling>"
  - "[P.s] <minded> [P.p] <belonging>"
  - "[Q.s] <minded> [Q.p] <belonging>"
  - "[P.s] <said> {that |}[P.s] {would|could not|might|had to} <do>"
  - "[Q] <said> {that |}[Q.s] [Q.was] <feeling>"
  - "[P] <minded> [P.p] <belonging>"
  - "[P.s] <met> [Q.o]{| again| <when>}"
  - "[Q.s] <met> [P.o]{| again| <when>}"
  - "[Q.s] {asked|told|wanted|urged|begged|advised} [P.o] to <do>"
  - "[P.s] {let|made|watched|helped|saw} [Q.o] {<do>|work|pack|finish|cook|talk|drive|change}"
  - "[Q.s] {made|kept|found|left} [P.o] {happy|busy|angry|nervous|waiting|alone}"
  - "[P.s] {gave|offered|owed|sent|brought|told|taught} [Q.o] {a lift|some advice|the news|flowers|money|everything|lunch}"
  - "[P.s] {asked about|admired|found|borrowed|remembered} [Q.p] <belonging>"
  - "[Q.s] <did> {and|but|while} [P.s] <did>"
  - "[P.s] {blamed|introduced|hurt|taught|surprised|excused} [P.r]"
  - "{nobody|everyone|someone} <met> {[P.o]|[Q.o]|[G.o]|[C.o]}"
  - "[P.p] <belonging> {had changed|did not matter|came first|went missing}"
  - "[P.s] [P.has] {not replied|already left|been <feeling>|two children|a fever|no complaints}"
  - "[P.s] {<handled>|will <handle>|wanted to <handle>|could not <handle>} {[T.o]|[S.o]}{| <when>}"
  - "[Q.s] {<handled>|will <handle>|promised to <handle>} {[T.o]|[S.o]}"
  - "[P.s] <gave> {[T.o]|[S.o]} to [P.p] {friend|cousin|neighbour|team}"
  - "[P.s] <said> {[T.s] was|[S.s] were} <condition>"
  - "{[P.s]|[Q.s]|[G.s]|[I]} {went back for|can pick up|asked about|never saw|needed|paid for} {[T.o]|[S.o]}{| <when>| <where>}"
  - "[T.s] {still has not come|is not here yet|was never found|should be here soon}"
  - "[T.s] {was|is|looked|turned out to be} <condition>"
  - "[T.p] <part> {was|is} {loose|cracked|odd|a problem|fine}"
  - "[T] {was|is} <condition>"
  - "[T.s] {cost a fortune|still works|did not fit|fell apart|weighs very little|came with a manual|lasted a year}"
  - "[S.s] {were|are|looked} <condition>"
  - "[S.s] {cost too much|never turned up|did not fit|came in a crate|need replacing}"
  - "{please|then|you can|remember to} <handle> {[T.o]|[S.o]}{| first| carefully| <when>}"
  - "[X.s] {was|is|seemed} <quality>"
  - "[X] {was|is} <quality>"
  - "[X.s] {covers|mentions|sets out|ignores|lists} {the costs|every risk|both options|the main dates}"
  - "[X.p] {wording|scope|purpose|length|timing} {caused concern|was changed|is the issue}"
  - "{[P.s]|[Q.s]|[G.s]|[I]|[W]|[C.s]|[O]} {<processed>|will <process>|refused to <process>|had to <process>} [X.o]{| <when>}"
  - "{could|can|would} [Y] {<process> [X.o]|<handle> [T.o]|<handle> [S.o]|call [P.o]|remind [P.o]}{| for [I.o]| when [Y] can}?"
  - "[G.s] {<did>|were <feeling>|are <feeling>}"
  - "[G.s] <minded> [G.p] <belonging>"
  - "[G.s] {<met>|believed|ignored} [P.o]"
  - "[P.s] {<met>|trusted|answered} [G.o]"
  - "[P.s] {asked|told|wanted} [G.o] to <do>"
  - "[G.s] <said> [G.s] would {<do>|<handle> [T.o]}"
  - "[G] <said> [G.s] were <feeling>"
  - "[G.s] <handled> [T.o]{| [G.r]}"
  - "[C.s] {<did>|were <feeling>|have known each other for years|plan to <do>}"
  - "[C.s] <minded> [C.p] <belonging>"
  - "[C.s] {<handled>|want to <handle>} [T.o]{| with [C.p] own money}"
  - "[I] {<handled>|would like to <handle>|can't <handle>|love|hate} {[T.o]|[S.o]}"
  - "[I] {<met>|haven't seen|will ask|like} {[P.o]|[G.o]|[C.o]}"
  - "[P.s] {<met>|told|never answered} [I.o]"
  - "[I] <minded> [I.p] <belonging>"
  - "[W] {<met>|will miss|owe} {[P.o]|[G.o]|[C.o]}"
  - "[W] {<handled>|should <handle>} {[T.o]|[S.o]}{| for [W.p] office}"
  - "[O.s] {plans to|will|has agreed to|may|refused to} <business>"
  - "[O] <said> {that |}[O.s] would <business>"
  - "[O] {reviewed|defended|has changed|is proud of|said little about} [O.p] <asset>"
  - "[O.p] <asset> {drew criticism|made the news|came under review}"
  - "[P.s] <said> [O] would <business>"
  - "[L] {is known for|has doubled|is proud of|depends on} [L.p] {port|markets|schools|tourism|parks}"
  - "[L.s] {is a busy place|has a fine harbour|was crowded|has changed a lot}"
  - "[D.s] {was hungry|ran off|looked thin|would not move|hid under a bush|hurt [D.p] leg}"
  - "[P.s] {stroked|fed|carried|photographed|named} [D.o]"
  - "[D] {lifted|shook|turned} [D.p] head"
  - "[F.s] {<did>|[F.was] <feeling>|<minded> [F.p] <belonging>}"
  - "[F.s] {<met> [P.o]|took [P.p] arm|told [P.o] to <do>|asked about [P.p] <belonging>}"
  - "[P.s] {thought|hoped|knew|said} [F.s] {would|might} <do>"
  - "[E.s] {was|had been} {postponed|too long|a success|the last of the season|sold out|harder than expected|over by ten}"
  - "[E.s] {started late|went well|lasted two hours|never happened|cost a lot|ended early}"
  - "{[P.s]|[G.s]|[C.s]|[I]|[W]} {hated|remembered|had forgotten about|would not miss} [E.o]"
  - "[P.p] {copy|share|version|part} of {[X.o]|[E.o]} was fine"
  - "[S.p] {cables|lids|labels|prices|edges|colours} {were wrong|had faded|can crack|vary}"
  - "[O.s] {will replace|stands by|could not sell|is checking} [S.o]{| at [O.p] own cost}"
  - "[T.s] {is too narrow for|does not work with|protects|came without} [S.o]"
  - "<dummy_it>"
  - "[P.s] <said> {that |}<dummy_it>"

# Whole texts, in which syntax or plain sense settles what agreement can't.
texts:
  - "[M] <met> [N] and {asked|told} [N.o] to <do>."
  - "[M] <met> [N] <when>. [M] <said> {that |}[M.s] [M.was] <feeling>. [N] <minded> [N.p] <belonging>."
  - "[M] <did>. [M.s] [M.was] <feeling>. {Meanwhile,|Later|By contrast,} [N] <minded> [N.p] <belonging>, and [N.s] <did>."
  - "[M] <handled> [T], {while|but|and} [N] <handled> [S]. [N] <said> [S.s] were <condition>. [M] <did>."
  - "[T] {was|is} <condition>, {but|while|and} [U] {was|is} <condition>{ and [U.s] has to go| and [U.s] cost more|}. [P] <handled> {[T]|[U]}{| <when>}."
  - "[P] <handled> [T] and [Q] <handled> [U]. {[T]|[U]} was <condition>{, so [I] complained|}."
  - "[X] {was|is} <quality>. [Z], {however|on the other hand}, {was|is} <quality>, and [P] <processed> [Z.o]. {[W] will|Please} <process> [X]{| <when>}."
  - "[P] <processed> [X] <when>. {Separately|Later|In another case}, [Q] <processed> [Z]. {[X]|[Z]} is <quality>."
  - "[O] will <business>, and [O] expects [O.p] <asset> to suffer. {Elsewhere|Meanwhile}, [R] <said> [R.s] would <business>, and [R] {has told|thanked} [R.p] staff."
  - "[L] {has cut|is raising|froze} [L.p] {taxes|budget|rents}, and [L] {is growing|faces protests}. [K]{, however,|} {kept|doubled} [K.p] {spending|fees}, and [K] {is in debt|is doing well}."
  - '"{[P.I] <minded> [P.my] <belonging>|[P.I] am <feeling>|[P.I] will <do>|Wait for [P.me]}," {<spoke> [P]|[P] <spoke>}. {[P.s] <did>.|[Q] <met> [P.o].|}'
  - '[P] <met> [Q]. "{[P.I] need [Q.your] help|[Q.you] look <feeling>|[P.I] have <handled> [Q.your] <belonging>}," [P.s] <spoke>. "{[Q.I] know|Leave [Q.me] alone|[Q.I] will call [P.you]}," [Q.s] <spoke>.'
  - '"{Have [Q.you] seen|Did [Q.you] take|Where did [Q.you] put} [T]?" [P] asked [Q]. "[Q.I] <handled> [T.o] <when>," {[Q.s]|[Q]} <spoke>.'
  - '"{Has anyone seen|What happened to|Who invited} [Q]?" <spoke> [P]. "[Q.s] {told [P.me] to <do>|<did>|[Q.was] <feeling>}."'
  - '"{[P.I] can <do>|[P.I] <did>|That is [P.my] <belonging>}," <spoke> [P]. "{And|But|Well,|So} [Q.I] {will <do>|<did>|need [Q.my] <belonging>}," {<spoke> [Q]|[Q] <spoke>}{|, and [Q.s] <met> [P.o]|, and [P.s] <did>}.'
  - '[P] {frowned at|nudged|called to|leaned towards|faced} [Q]. "{Will|Could|Did} [Q.you] {help [P.me]|show [P.me] [Q.your] <belonging>|bring [P.me] [T]|see [P.my] <belonging>}?" [P.s] {asked|whispered|said}.{| [Q.s] <did>.}'
  - '[P] <did>. "[P.I] {never wanted this|did [P.my] best|have <minded> [P.my] <belonging>|blame [P.myself]}," [P.s] {<spoke>|told reporters|told [G]}.{| "[P.I] am <feeling>."}'
  - "[H] {shall|must|may|agrees to} {store|deliver|inspect|return|label|protect|pay for} [J] {at [H.p] own risk|on [H.p] premises|in [H.p] own name|as [H.s] sees fit}{| unless [J.s] are defective| while [J.s] are in transit| and shall not alter [J.o]}.{| [H] shall keep [J] safe.| [H.s] remains liable for [J.o].}"
  - "If [H] {fails to|does not|refuses to} {pay for|collect|accept} [J], [H.s] {must|shall} {give notice|bear the cost|explain [H.p] reasons}{|, and [J.s] may be resold}."
  - "[V] {has cut|will review|published|is proud of} [V.p] <asset>, {while|but|and} [V2] {kept|has raised|never discusses} [V2.p] <asset>.{| [V] declined to comment.| [V2] said [V2.s] would <business>.}"
  - "[O] {rejected|approved|heard|examined} [X]. {In|According to} [O.p] {decision|view|findings|announcement}, {[X.s] was <quality>|[P] had <processed> [P.p] papers too soon}."
  - '[P] {turned to|looked at|wrote to} [Q] and <spoke>, "[P.I] think [Q.you] should <do>. [Q.your] <belonging> can wait."'
  - '[P] <processed> [X]. "[X.s] is <quality>, and [P.I] will <process> [X.o] [P.myself]," [P.s] <spoke>.'
  - "[P.label]: {[P.I] <handled> [T] <when>|[P.I] need help with [T]|[P.I] have a question about [T]}.\n[Q.label]: {Did [P.you] <handle> [T.o]?|Is [T.s] <condition>?|[Q.I] can <handle> [T.o] for [P.you].}\n[P.label]: {[T.s] was <condition>.|[P.I] tried. Can [Q.you] <handle> [T.o]?|Thanks, [P.I] will <do>.}"
  - "[P.label]: {Have [Q.you]|Has [M]} <processed> [X]?\n[Q.label]: {Not yet|Yes|Sorry}, [Q.I] was <feeling>. [Q.I] will <process> [X.o] {today|soon|first}.\n[P.label]: {Good|Fine|OK}, {send [X.o] to [P.me]|[P.I] need [X.o]|[P.I] trust [Q.you]}."
  - "[P.label]: [P.I] <met> [M] <when>.\n[Q.label]: {How [M.is] [M.s]?|What did [M.s] tell [P.you]?|[Q.I] know [M.o].}\n[P.label]: [M.s] <said> [M.s] [M.was] <feeling>."
  - "{Hi|Hello|Dear} [Y.name],\n\n[P] <processed> [X] <when>. {Could [Y] <process> [X.o] and let [P.o] know?|[P.s] would like [Y.p] comments on [X.o].}\n\n{Thanks|Best wishes|Regards}"
  - "{# Notes\n\n|Actions:\n|}- [P] will <process> [X] and send [X.o] to [P.p] team.\n- [Q] <said> [Q.s] can <handle> [S] if [S.s] arrive."
  # A description with new words is often of someone or something new.
  - "[M] {had|raised|left behind|took in} {two sons|three daughters|four children|several apprentices|two nieces}. {When|After} [M.s] {died|retired|fell ill|moved away}, {nobody knew what to do|[M.p] house was sold|times grew hard}. The {young|youngest|eldest|little|older} {man|woman|boy|girl|child|one} <did>."
  - "[P] <did>{| <when>}. {Meanwhile,|Later|Next door,|Soon after,} the {other|second|next|new|previous|old} {man|woman|<jobs>} {<did>|was <feeling>}{|, and [P] <did>}."
  - "[B2] {ruled on|rejected|approved|examined|heard} [X]{| <when>}, and [B2.s] {gave no reasons|published [B2.p] findings|ordered changes}. The {Supreme|High|National|Federal|Regional|Central|European|Appeals} [B2.name] {disagreed|upheld the result|overturned that|will look at [X.o] next|said nothing}."
  - "[T] {was|is} <condition>{| and [T.s] has to go}. The {other|next|second|replacement|smaller|neighbouring} {<things>|one} {was|is} <condition>."
  - "[X] {was|is} <quality>. The {main|next|previous|accompanying|resulting|related} <abstracts> {was|is} <quality>{|, and [P] <processed> [X]}."
  - "[O] <processed> [X]{| <when>}. The {parent|rival|larger|other|state-owned|neighbouring} <organisations> {refused to|will|may} <business>."
  # A firm or an office is often "they".
  - "[I] {bought|ordered|got|rented} [S] <when> and [S.s] {were <condition>|broke within a week|never arrived}. [I] {called|emailed|complained to|wrote to|asked} [O]{, but| and} [O.they] {ignored [I.o]|refused to help|promised a refund|apologised|will replace [S.o]|hung up}."
  - "[P] {phoned|wrote to|visited|applied to} [O]{| about [S]| <when>}{, and|, but} [O.they] {told [P.o] to <do>|turned [P.o] down|sent [P.o] a form|never called back}."
  - "{Dear|Hi|Hello} [Y.name],{ |\n\n}{thanks|thank [Y]|many thanks} for {[T]. [I] {love|use|have already tried} [T.o]|[X]. [I] {have <processed>|will <process>} [X.o]}. {[I] hope that [Y] are well.|[P] says that [Y] were <feeling>, and [P.s] misses [Y].|[I] will call [Y] soon.}"
