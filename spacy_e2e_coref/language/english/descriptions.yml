# Generated texts in which a description takes up a name or another noun. `stories.yml` explains the notation.
# What the text says of an entity must show that the description fits it, and some descriptions are of something new.

lately: "earlier this year, last spring, in 2016, on Thursday, in September, this week, a decade ago, last night"

descriptions:
  # People, by what they have just done.
  - "[P2] {has published|is finishing|wrote|read from} a {novel|memoir|book of poems|thriller}{| <lately>}. [P2:the {author|writer|<age>-year-old}] <remark>."
  - "[P2] {scored twice|saved a penalty|was sent off|signed for [L]|missed training}{| <lately>}. [P2:the {player|footballer|midfielder|<age>-year-old}] <remark>."
  - "[P2] {won the marathon|broke the national record|took bronze|reached the final}{| in [L]| <lately>}. [P2:the {runner|athlete|champion|<age>-year-old}] <remark>."
  - "[P2] {will star in|has joined the cast of|was praised for|auditioned for} a {comedy|new series|war film|musical}. [P2:the {actor|star|performer}] <remark>."
  - "[P2] {played to a full hall|has cancelled a tour|topped the charts|wrote twelve songs}{| in [L]| <lately>}. [P2:the {musician|guitarist|singer|songwriter|artist}] <remark>."
  - "[P2] {was re-elected|vetoed the budget|addressed parliament|took office|named a cabinet}{| <lately>}. [P2:the {president|prime minister|governor|mayor|politician|leader}] <remark>."
  - "[P2] {discovered a new comet|led the study|won a prize for chemistry|studies coral|proved the theorem}{| <lately>}. [P2:the {scientist|researcher|professor}] <remark>."
  - "[P2] {founded|sold|floated|took over} [O]{| <lately>}. [P2:the {entrepreneur|billionaire|investor|executive}] <remark>."
  - "[P2] {was charged with fraud|was arrested|appeared in court|pleaded not guilty}{| in [L]| <lately>}. [P2:the {defendant|suspect|accused|<age>-year-old}] <remark>."
  - "[P2] {was admitted with a fever|had surgery|came to the clinic|was seen for back pain}{| <when>}. [P2:the patient] {denied any nausea|said [P2.s] had slept badly|was sent home with [P2.p] medication|is stable}."
  - "[P2] {painted|exhibited|sculpted|sketched} {a portrait|the harbour|forty works}{| <lately>}. [P2:the {artist|painter}] <remark>."
  - "[P2] {commanded the fleet|led the army north|took the fort|ordered a retreat} in {1644|1805|1812|1917|1943}. [P2:the {commander|admiral|general|officer}] {lost half of [P2.p] men|wrote that [P2.s] had no choice|was recalled}."
  # Places and things, by their kind.
  - "[T:the {Rhine|Nile|Mekong|Volga|Thames|Zambezi|Ganges|Loire|Orinoco}] {flooded <lately>|is running low|carries heavy traffic|froze in January|feeds many farms}. [T:the {river|waterway}] <feature>."
  - "[T:Mount {Kenya|Fuji|Etna|Ararat|Elbrus|Rainier|Olympus}] {is closed to climbers|draws crowds|was first surveyed long ago}. [T:the {mountain|peak}] <feature>."
  - "[T:Lake {Baikal|Malawi|Geneva|Titicaca|Ontario|Balaton}] {is shrinking|supplies three towns|is rich in fish}. [T:the lake] <feature>."
  - "[T:<countries>] {held an election|raised tariffs|signed the accord|exports copper|has a young population}{| <lately>}. [T:the {country|nation}] <feature>."
  - "[T:{Crete|Sicily|Tasmania|Java|Zanzibar|Corsica|Hokkaido|Bali}] {was hit by a storm|limits visitors|has few roads}. [T:the island] <feature>."
  - "[T:<name_starts><name_ends>] {was approved for asthma|lowers blood pressure|is given by injection|eases pain}. [T:the {drug|medicine|treatment}] {can cause headaches|is cheap, and [T.s] works fast|has [T.p] risks}."
  - "[T:{Malaria|Measles|Cholera|Diabetes|Dengue|Tuberculosis|Asthma}] {is on the rise|affects millions|was rare here}. [T:{the|this} {disease|illness|condition}] {can be treated|is serious if [T.s] goes unnoticed|has many causes}."
  - "[T:<name_starts><name_ends>] {runs on Linux|converts images|was updated <lately>|syncs folders}. [T:{the|this} {app|tool|program|software|library}] {is free|keeps [T.p] settings in one file|crashes when [T.s] is offline}."
  - "[T:{Hurricane|Cyclone|Typhoon} {Odile|Bram|Nadia|Koji|Wanda}] {hit|is nearing|missed} [L]{| <when>}. [T:the storm] {cut power to thousands|weakened as [T.s] moved inland|has changed [T.p] course}."
  - "[P] {was driving|parked|crashed|hired} [T:a {van|lorry|taxi|jeep|minibus|Volvo|Honda}]{| <where>}. [T:the vehicle] {was towed away|had lost [T.p] plates|was <condition>}."
  - "[T:{a|the} {trawler|ferry|yacht|freighter|frigate}] {sank|left port|lost power|was seized}{| <when>}. [T:the {ship|boat|craft}] {had nine people aboard|was on [T.p] way to [L]|is <age> years old}."
  - "[T:{a|the} {warehouse|church|school|tower|hotel|mill|theatre}{| in <cities>}] {collapsed|burned down|was sold|reopened}{| <lately>}. [T:the {building|structure|property}] {was empty|dates from 1890|had lost [T.p] roof}."
  - "[P] {bought|lost|tested|returned} [T:a {router|smartphone|thermostat|projector|pacemaker|camera}]. [T:the {device|gadget|unit}] {was <condition>|kept turning [T.r] off|came without [T.p] <part>}."
  - "[S:{Enzymes|Antibodies|Hormones|Receptors}] {control many reactions|vary widely|are made in cells}. [S:these {proteins|molecules}] {lose [S.p] shape in heat|are hard to study, since [S.s] break down}."
  - "[S:{Otters|Lemurs|Wolves|Bats|Seals|Beavers|Dolphins}] {live in groups|hunt at night|are returning|were once common}. [S:{these|the} {animals|mammals|creatures}] {raise [S.p] young together|are shy, and [S.s] avoid roads|need protection}."
  - "[S:{Herons|Owls|Puffins|Swifts|Cranes}] {nest here|migrate in autumn|are declining}. [S:{these|the} birds] {find [S.p] food at dawn|return when [S.s] are ready to breed}."
  - "[T:<name_starts><name_ends>] {has bought|took over|agreed to acquire} [U:<name_starts><name_ends> <name_suffixes>]{| <lately>}. {[T:the {purchaser|acquirer|new owner}] <said> [T.s] would <business>|[U:the {target|acquired firm}] will keep [U.p] <asset>}."
  - "[T:<name_starts><name_ends>] {recalled 300 cars|grounded ten planes|closed nine shops|cut lending}{| <lately>}. [T:the {company|group|business}] {blamed [T.p] suppliers|<said> [T.s] would <business>}."
  # The same shapes, with something new. A model that sees too few of these links any job to any name.
  - "[P2] <handled> {[T]|[S]}{| <when>| <where>| in [L]}. [A:the <jobs>] <aside>."
  - "[P2] <processed> [X]{| <when>| <lately>}. [A:the <jobs>] <aside>."
  - "[P2] <did>{| <when>| <lately>}. [A:the <jobs>] <aside>."
  - "[P2] {attended|missed|enjoyed|booked|paid for} [E]{| in [L]| <lately>}. [A:the <jobs>] <aside>."
  - "[P2] <minded> [P2.p] <belonging>{| <when>| <where>}. [A:the <jobs>] <aside>."
  - "[P2] <errand>{| <when>| <lately>}. [A:the <jobs>] <aside>."
  - "[P2] <errand>{| <when>| <lately>}. [A:the <jobs>] <aside>."
  - "[P] <errand>{| <when>| <lately>}. [A:the <jobs>] <aside>."
  - "[P2] {caught a bus|flew to [L]|boarded the train|hailed a cab|took the ferry}. [A:the {driver|pilot|conductor|guard|steward|captain}] <aside>."
  - "[P2] {went out for dinner|asked for the menu|stopped for coffee|checked in|queued at the till}. [A:the {waiter|waitress|cook|chef|owner|cashier|porter|manager}] <aside>."
  - "[P2] {handed in an essay|was late for class|sat a test|skipped a lesson|applied for a grant}. [A:the {teacher|tutor|examiner|professor|head|reviewer}] <aside>."
  - "[P2] {rented a room|sold a house|viewed a cottage|made an offer|hired a van}. [A:the {landlord|agent|buyer|owner|dealer|neighbour}] <aside>."
  - "[P2] {read a novel|saw a play|heard a song|admired a portrait|watched the match}. [A:the {author|director|singer|artist|referee|publisher}] <aside>."
  - "[P2] {wrote a memoir|scored twice|sang at the gala|took office|painted a mural}. [A:the {critic|referee|reporter|photographer|host|editor}] <aside>."
  - "[P2] {reported a fault|had no heating|lost a key|needed a new roof|had a flat tyre}. [A:the {engineer|electrician|locksmith|builder|mechanic|technician}] <aside>."
  - "[A:the <jobs>] {may inspect the site|must give notice|will send a bill|sets the date}. If [B:the <jobs>] {objects|is absent|does not reply|disagrees}, [B.s] {must say so|may appeal|loses [B.p] place}."
  - "[P2] {published a novel|won the marathon|was arrested|had surgery|took office}{| <lately>}. [Q:{a|another|one} <jobs>] {<met>|criticised|wrote about} [P2.o]{|, and [Q.s] <did>}."
  - "[P2] {appeared in court|was charged with theft|lost an appeal}. [Q:the {judge|prosecutor|magistrate}] {told [P2.o] to <do>|<said> [Q.s] did not believe [P2.o]}."
  - "[P2] {had surgery|came to the clinic|broke an ankle}. [Q:the {surgeon|doctor|nurse}] {told [P2.o] to rest|<said> [Q.s] would see [P2.o] again}."
  - "[T:the {Rhine|Nile|Volga|Thames|Loire}] {flooded|rose|froze} <when>. [U:the {bridge|road|town|dam}] {was closed|lost [U.p] power|held, although [U.s] is old}."
  - "[P] {was driving|parked|hired} [T:a {van|lorry|taxi|jeep}]. [U:the {road|garage|gate|street}] was {narrow|icy|dark}, and [P.s] <did>."

age: 19, 23, 27, 31, 34, 42, 48, 56, 63, 71
countries: Ghana, Peru, Vietnam, Poland, Canada, Kenya, Nepal, Portugal, Mexico, Egypt, Japan, Brazil, Finland, Morocco
errand: >-
  went to the bank, asked for help, made a complaint, rang the office, paid the bill, waited for an hour,
  filled in a form, posted a parcel, booked a room, went shopping, asked for directions, knocked at the door,
  bought a ticket, placed an order, asked for a discount, sent a message, visited the museum, had a haircut
aside:
  - "{was|seemed} {rude|helpful|friendly|slow|<feeling>}"
  - "<did>"
  - "{declined to comment|could not be reached|has had a hard year|was born in [K]|lives in [K]}"
  - "{asked for a signature|wanted cash|took a long time|made a mistake|offered to help|promised a reply|turned up late}"
  - "<said> {that |}{nothing could be done|there would be a delay|the price had gone up|all was well}"
  - "{<handled>|<processed>} {everything|nothing|the rest}{| <when>}"
remark:
  - "<said> {that |}[P2.s] was <feeling>"
  - "thanked [P2.p] {family|friends|team|supporters}"
  - "{lives in|grew up in|has moved to} [K]{| with [P2.p] family}"
  - "{declined to comment|is expected to speak on Monday|has had a hard year|could not be reached}"
  - "spoke about [P2.p] {plans|career|childhood|health}{|, and [P2.s] <did>}"
  - "{had hoped for more|has many admirers|was born in [K]}. [P2.s] {<did>|is <feeling>}"
feature:
  - "{is known for|depends on|has lost much of} [T.p] {wildlife|beauty|visitors|forests}"
  - "{has a long history|attracts researchers|appears in many songs|is changing fast}"
  - "is {in the news|under strain|well studied}, and [T.s] {needs care|will be watched closely|may recover}"
