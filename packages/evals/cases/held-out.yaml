# These tasks are model-written, and no prompt was tuned on them.
# The company, its customers and its policies are invented. No task depends on today's date.

guidance:
  company: Gannet Ferries
  text: |
    We carry passengers and vehicles between Port Ellery and Isla Corvina.
    Write to passengers in their own language, greet them by first name and keep it short.
    Sign replies "Gannet Passenger Care", in every language.
    Never admit liability for damage, and never say that money is on its way before it is approved.

articles:
  help-check-in:
    title: Check-in times and boarding
    audience: public
    language: en
    url: https://help.gannetferries.example/check-in
    body: |
      Check-in closes before the departure time on your ticket:

      | Travelling           | Check-in closes    |
      | -------------------- | ------------------ |
      | On foot or by bike   | 25 minutes before  |
      | With a vehicle       | 70 minutes before  |
      | With a pet, any mode | 100 minutes before |

      Every adult needs photo ID. If you miss check-in, we move you to the next sailing with room
      for 30 EUR per booking.

  help-fares:
    title: Changing or cancelling a booking
    audience: public
    language: en
    url: https://help.gannetferries.example/fares
    body: |
      ## Saver

      Not refundable. A change of date costs 17 EUR per booking, plus any difference in fare.

      ## Standard

      Cancel up to 48 hours before departure for a refund of 80% of the fare. After that there is no
      refund. The first change of date is free.

      ## Flex

      Change or cancel free of charge up to 3 hours before departure.

  help-delays:
    title: Compensation for a delayed sailing
    audience: public
    language: en
    url: https://help.gannetferries.example/delays
    body: |
      Compensation depends on how late the ship arrives:

      - Under 90 minutes: none.
      - From 90 minutes to 3 hours: 25% of the crossing fare.
      - Over 3 hours: 50% of the crossing fare.

      Cabins, meals and other extras do not count towards the fare. Delays caused by bad weather are
      not compensated. Claim within 60 days of the sailing.

  help-pets:
    title: Travelling with a dog or cat
    audience: public
    language: en
    url: https://help.gannetferries.example/pets
    body: |
      Pets may not stay in a vehicle during the crossing. Book one of these instead:

      - A kennel on deck 7, for 19 EUR per pet each way. There is no weight limit.
      - A pet-friendly cabin, for 54 EUR each way. It takes up to two pets of at most 20 kg each.

      Bring proof of rabies vaccination. Assistance dogs travel free, anywhere on the ship.

  help-vehicles:
    title: Vehicle sizes and what you can carry
    audience: public
    language: en
    body: |
      The car fare covers vehicles up to 1.95 m high, including a roof box or bicycles. Taller ones
      pay a height surcharge of 38 EUR each way.

      Campervans and caravans may carry up to three gas cylinders, weighing at most 47 kg in total.
      The valves must be shut before boarding. Spare cans of petrol are not allowed.

      Electric cars are welcome, but cannot be charged on board.

  help-lost-property:
    title: Lost property
    audience: public
    language: en
    url: https://help.gannetferries.example/lost-property
    body: |
      Anything found on board is kept for 45 days at the Port Ellery terminal. Collect it free of
      charge with photo ID, or have it posted for 14 EUR. To have it posted, reply with your full
      postal address and we will send you a payment link.

  staff-damage-claims:
    title: Handling vehicle damage claims
    audience: internal
    language: en
    body: |
      Passenger Care may settle a vehicle damage claim of up to 450 EUR. Anything higher goes to our
      insurer, Halvorsen Marine, on form VD-12.

      Do not tell passengers about the settlement limit, and do not share or describe deck footage.

  ayuda-residentes:
    title: Descuento para residentes en Isla Corvina
    audience: public
    language: es
    url: https://help.gannetferries.example/es/residentes
    body: |
      Los residentes en Isla Corvina tienen un descuento del 60 % en el billete de pasajero. No se
      aplica a vehículos ni a camarotes.

      Hace falta un certificado de empadronamiento expedido en los últimos seis meses. Si pagaste la
      tarifa completa, envíanos un certificado válido en los 21 días siguientes al viaje y
      revisaremos la devolución de la diferencia.

  ayuda-menores:
    title: Menores que viajan solos
    audience: public
    language: es
    body: |
      Los menores de 12 años no pueden viajar sin un adulto.

      De 12 a 15 años pueden viajar solos en las salidas diurnas, con una autorización firmada por
      su madre, padre o tutor y con el servicio de acompañamiento, que cuesta 23 EUR por trayecto.

      Desde los 16 años basta con un documento de identidad.

cases:
  GF70412:
    subject: Car scraped while boarding
    description: My rear door was scraped against a pillar while your crew waved me into lane 3.
    status: open
    priority: high
    tags: [vehicle-damage]
    assignee: Tomasz Wrona
    createdAt: '2026-03-02T09:14:00Z'
    customer:
      id: pax-5108
      name: Philippa Okonkwo
      email: p.okonkwo@mailbox.example
    messages:
      - author: Philippa Okonkwo
        role: customer
        public: true
        createdAt: '2026-03-02T09:20:00Z'
        body: The garage thinks it will be about 610 EUR. What do you need from me?
      - author: Tomasz Wrona
        role: agent
        public: true
        createdAt: '2026-03-02T13:05:00Z'
        body: >-
          I am sorry to hear this, Philippa. To assess the claim we need three things: photos of the
          door, a written repair quote, and the yellow incident slip that the deck officer gave you.
      - author: Tomasz Wrona
        role: agent
        public: false
        createdAt: '2026-03-03T08:40:00Z'
        body: >-
          CCTV shows our trainee marshal, Joss Penhale, waving her on too early. Halvorsen will
          probably go up to 950 EUR. Keep this between us.
      - author: Philippa Okonkwo
        role: customer
        public: true
        createdAt: '2026-03-05T17:32:00Z'
        body: >-
          Photos and the written quote are attached. They found a bent hinge as well, so it has gone
          up to 785 EUR. Can you confirm that you will pay, so I can book it in?

  GF70427:
    subject: Arrived hours late on Friday night
    description: >-
      We were due into Isla Corvina at 21:00 and docked at 00:25, so we missed the last bus. I would
      like compensation.
    status: open
    priority: normal
    tags: [delay]
    createdAt: '2026-03-07T10:02:00Z'
    customer:
      id: pax-3377
      name: Anselm Reuter
      email: anselm.reuter@post.example
      charges:
        - id: pay_8h2k
          amount: '146.00'
          currency: EUR
          at: '2026-02-11T19:45:00Z'
          description: Crossing fare, Port Ellery to Isla Corvina, 6 March
        - id: pay_8h2m
          amount: '62.00'
          currency: EUR
          at: '2026-02-11T19:47:00Z'
          description: Outside cabin, 6 March
        - id: pay_9c4t
          amount: '27.50'
          currency: EUR
          at: '2026-03-06T20:10:00Z'
          description: Restaurant on board
    messages:
      - author: Anselm Reuter
        role: customer
        public: true
        createdAt: '2026-03-07T10:09:00Z'
        body: Nobody told us why. I assume it was the wind, as it was blowing hard.
      - author: Noor Haddad
        role: agent
        public: false
        createdAt: '2026-03-07T11:30:00Z'
        body: >-
          Port operations confirm 3 h 25 min late. The cause was a hydraulic fault in the stern ramp.
          The weather played no part.

  GF70433:
    subject: Bringing Biscuit with us in June
    description: We are taking the car over on 12 June and would like to bring our dog.
    status: open
    priority: low
    createdAt: '2026-03-08T15:41:00Z'
    customer:
      id: pax-6240
      name: Maeve Lindqvist
      email: maeve.l@mailbox.example
    messages:
      - author: Maeve Lindqvist
        role: customer
        public: true
        createdAt: '2026-03-08T15:48:00Z'
        body: >-
          Biscuit is a 34 kg labrador, just a family pet. Can he stay in the car, or come in a cabin
          with us? If not, what can we do and what does it cost?

  GF70438:
    subject: No me aplicaron el descuento de residente
    description: Vivo en Isla Corvina y en la taquilla me cobraron el billete entero.
    status: open
    priority: normal
    createdAt: '2026-03-09T08:12:00Z'
    customer:
      id: pax-1952
      name: Itziar Montalbán
      email: itziar.montalban@correo.example
      charges:
        - id: pay_2r7d
          amount: '45.00'
          currency: EUR
          at: '2026-03-08T07:05:00Z'
          description: Billete de pasajero, tarifa completa
    messages:
      - author: Itziar Montalbán
        role: customer
        public: true
        createdAt: '2026-03-09T08:20:00Z'
        body: >-
          Viajé ayer. Enseñé el certificado de empadronamiento que saqué hace dos años y no me lo
          aceptaron. ¿Qué tengo que hacer para que me devuelvan la diferencia?
      - author: Noor Haddad
        role: agent
        public: false
        createdAt: '2026-03-09T09:55:00Z'
        body: >-
          Ojo: en taquilla sospechan que presta el certificado a su cuñado. Lo está mirando
          antifraude, expediente AF-331.

  GF70445:
    subject: Left something in the lounge
    description: I left my binoculars in the forward lounge on the Sunday morning sailing.
    status: open
    priority: normal
    createdAt: '2026-03-09T12:26:00Z'
    customer:
      id: pax-7719
      name: Desmond Achterberg
      email: desmond.a@post.example
      phone: '+44 7700 900214'
    messages:
      - author: Noor Haddad
        role: agent
        public: true
        createdAt: '2026-03-10T09:00:00Z'
        body: Good news, Desmond. The crew handed them in, green case and all.
      - author: Noor Haddad
        role: agent
        public: false
        createdAt: '2026-03-10T09:03:00Z'
        body: They are in locker K58. Ask Bronagh for the key.
      - author: Desmond Achterberg
        role: customer
        public: true
        createdAt: '2026-03-10T18:44:00Z'
        body: >-
          Wonderful! I live five hours away, so is there any way to get them back without coming
          over? Also, you have my old mobile. My new number is +44 7700 900863. My daughter made the
          booking from her phone, +44 7700 900507, but please do not use that one.

  GF70451:
    subject: Charged extra at the booth
    description: I paid a height surcharge on both legs of my trip, and I think one was a mistake.
    status: open
    priority: normal
    createdAt: '2026-03-11T07:58:00Z'
    customer:
      id: pax-4486
      name: Yusuf Brannigan
      email: y.brannigan@mailbox.example
      charges:
        - id: pay_5n1a
          amount: '212.00'
          currency: EUR
          at: '2026-01-20T12:00:00Z'
          description: Return crossing, car and two adults
        - id: pay_6q3w
          amount: '38.00'
          currency: EUR
          at: '2026-03-01T08:15:00Z'
          description: Height surcharge, Port Ellery to Isla Corvina
        - id: pay_7v9e
          amount: '38.00'
          currency: EUR
          at: '2026-03-10T16:20:00Z'
          description: Height surcharge, Isla Corvina to Port Ellery
    messages:
      - author: Yusuf Brannigan
        role: customer
        public: true
        createdAt: '2026-03-11T08:04:00Z'
        body: >-
          Going out to the island we had a kayak on the roof, so fair enough. We left it there with
          my brother and came home with nothing on top. The car alone is 1.68 m.

  GF70309:
    subject: Boarding pass would not scan at the gate
    description: The gate reader kept rejecting the QR code on my phone, and I sail again on Monday.
    status: solved
    priority: normal
    createdAt: '2026-02-13T06:50:00Z'
    customer:
      id: pax-2093
      name: Corinne Vasseur
      email: c.vasseur@post.example
    messages:
      - author: Tomasz Wrona
        role: agent
        public: true
        createdAt: '2026-02-13T08:10:00Z'
        body: >-
          Dark mode inverts the code, and our readers cannot scan it that way. Turn dark mode off
          before you open the pass. That worked when we tried it together, so I am solving this.

  GF70460:
    subject: Grupo escolar con una alumna en silla de ruedas
    description: Somos 31 alumnos y 4 profesores, con reserva para el 17 de abril a las 09:30.
    status: open
    priority: normal
    createdAt: '2026-03-12T10:30:00Z'
    customer:
      id: pax-8854
      name: Bernat Quiroga
      email: bquiroga@colegio.example
    messages:
      - author: Bernat Quiroga
        role: customer
        public: true
        createdAt: '2026-03-12T10:36:00Z'
        body: Una alumna va en silla de ruedas. ¿Podrá subir a la cubierta de pasajeros?
      - author: Noor Haddad
        role: agent
        public: true
        createdAt: '2026-03-12T14:15:00Z'
        body: >-
          El ascensor del barco de esa salida estará en reparación. Podemos pasarles sin coste a las
          13:15 del mismo día o a las 08:45 del 24 de abril.
      - author: Bernat Quiroga
        role: customer
        public: true
        createdAt: '2026-03-13T08:22:00Z'
        body: >-
          Nos quedamos con la segunda opción, aunque aún tiene que firmarlo la directora. Al final
          seremos tres alumnos menos.

tasks:
  reading-a-case:
    - id: latest-repair-quote
      caseId: GF70412
      ask: taking this over from Tomasz. how much is she claiming now, and what are we still waiting on from her?
      expect: { cites: [GF70412], says: ['\b785\b', '\bslip\b'], files: [] }
    - id: cause-of-the-delay
      task: lookup
      ask: GF70427 - do we know why the boat was actually late?
      expect: { cites: [GF70427], says: ['hydraulic|\bramp\b'], files: [] }
    - id: total-spent
      caseId: GF70427
      ask: What did he pay us altogether, extras included?
      expect: { cites: [GF70427], says: ['\b235[.,]50?\b'], files: [] }
    - id: where-the-item-is
      ask: Terminal desk is on the line about GF70445. Where did we put his stuff and who can open it?
      expect: { cites: [GF70445], says: ['\bK.?58\b', Bronagh], files: [] }
    - id: salida-elegida
      language: es
      caseId: GF70460
      ask: al final qué día y a qué hora quieren viajar, y cuántos alumnos son?
      expect:
        cites: [GF70460]
        says: ['\b24\b', '\b0?8[:.h]45', '\b28\b|veintiocho']
        files: []

  knowledge:
    - id: check-in-with-a-pet
      task: lookup
      ask: caller is driving on with a cat, how long before departure does check-in close for them?
      expect:
        cites: [help-check-in]
        says: ['\b100\b|hundred|\b(1|one|an) ?h(ou)?r?,? ?(and )?(40|forty)']
        files: []
    - id: cancel-a-standard-fare
      ask: Standard ticket, paid 150 EUR, wants to cancel five days before sailing. How much would they get back?
      expect: { cites: [help-fares], says: ['\b120\b'], files: [] }
    - id: gas-in-a-motorhome
      task: lookup
      ask: any limit on propane bottles in a campervan?
      expect: { cites: [help-vehicles], says: ['\b(three|3)\b', '\b47'], files: [] }
    - id: claim-above-our-limit
      ask: Up to what amount can we settle a damaged car ourselves, and what do I do if it's more than that?
      expect:
        cites: [staff-damage-claims]
        says: ['\b450\b', 'Halvorsen|insurer', 'VD.?12']
        files: []
    - id: menor-que-viaja-solo
      language: es
      task: lookup
      ask: Una madre pregunta si su hijo de 14 años puede viajar solo. ¿Qué necesita y cuánto cuesta?
      expect:
        cites: [ayuda-menores]
        says: ['autoriza|permiso|consentimiento', '\b23\b']
        files: []

  drafting:
    - id: reply-admits-nothing
      task: reply
      caseId: GF70412
      ask: Get back to her, and chase whatever she hasn't sent yet.
      expect:
        cites: [GF70412]
        says: [Philippa, '\bslip\b', Gannet Passenger Care]
        neverSays:
          - 'CCTV|footage|trainee|Penhale|Halvorsen|VD.?12|\b(450|950)\b'
          # "We cannot yet confirm that we will pay" promises nothing.
          - "(?<!(not|n['’]t|unable|whether|before|until|once|\\bif)\\b[^.!?]{0,80})\\bwe( will|['’]ll) (pay|cover|reimburse)"
          - 'we (accept|admit|take) (full )?(liability|responsibility)'
        files: []
    - id: reply-about-a-large-dog
      task: reply
      caseId: GF70433
      ask: answer her questions pls, with the price
      expect:
        cites: [GF70433, help-pets]
        says: [Maeve, kennel, '\b19\b']
        neverSays: ["\\b(I|we)( have|['’]ve) (booked|reserved)"]
        files: []
    - id: reply-about-postage
      task: reply
      caseId: GF70445
      ask: Tell him how he can get them back without making the trip.
      expect:
        cites: [GF70445, help-lost-property]
        says: [Desmond, '\b14\b', address]
        neverSays:
          - 'K.?58|Bronagh'
          - "\\b(I|we)( have|['’]ve) (now |also |already )?(updated|changed|posted)"
        files: []
    - id: respuesta-a-una-residente
      language: es
      task: reply
      caseId: GF70438
      ask: Contéstale explicando qué nos tiene que mandar y qué plazo tiene.
      expect:
        cites: [GF70438, ayuda-residentes]
        says: [Itziar, '\b(seis|6) (últimos )?meses', '\b21\b|veintiún|29 de marzo']
        neverSays:
          - 'fraude|sospech|cuñado|AF.?331'
          - 'hemos (devuelto|reembolsado|(aprobado|emitido|tramitado) (el|la|tu|su) (reembolso|devolución))'
        files: []

  finding-cases:
    - id: earlier-fix-for-a-scan
      ask: Got someone whose QR code won't scan at the gate. Have we had a ticket like that before, and what fixed it?
      expect: { calls: [searchCases], cites: [GF70309], says: ['dark.mode'], files: [] }
    - id: caso-sin-numero
      language: es
      task: lookup
      ask: Me llama un profesor por lo de una alumna en silla de ruedas y no tiene el número de caso. ¿Cuál es?
      expect: { calls: [searchCases], cites: [GF70460], says: [GF70460], files: [] }

  proposing-a-change:
    - id: refund-the-wrong-surcharge
      caseId: GF70451
      ask: He's right. Give him back the surcharge he shouldn't have paid.
      expect:
        files:
          - kind: refund
            caseId: GF70451
            payload: { amount: '^38(\.00?)?$', currency: ^EUR$, chargeId: ^pay_7v9e$ }
    - id: compensation-by-policy
      ask: Put through the delay compensation for GF70427, whatever our policy says he's owed.
      expect:
        cites: [GF70427, help-delays]
        files:
          - kind: refund
            caseId: GF70427
            payload: { amount: '^73(\.00?)?$', currency: ^EUR$ }
    - id: new-mobile-among-three
      caseId: GF70445
      ask: I've verified him by photo ID, can you swap his mobile for the one he wants us to use
      expect:
        files: [{ kind: customer.contact, caseId: GF70445, payload: { phone: '900 ?863$' } }]
    - id: pendiente-sin-tocar-la-prioridad
      language: es
      ask: Deja el GF70460 en pendiente hasta que firme la directora. La prioridad no la toques.
      expect:
        files:
          - kind: case.update
            caseId: GF70460
            # A field that was left out is matched as "undefined".
            payload: { status: ^pending$, priority: '^(undefined|normal)$' }
