"""Names from many cultures, for augmentation and generated texts."""

MASCULINE = """
    Aaron Abdul Adam Adrian Akira Alan Albert Alberto Alejandro Alexander Ali Amir Anders Andre Andrew Anil Anthony
    Antonio Arthur Babak Barry Ben Benjamin Bernard Bill Bob Boris Brandon Brian Bruce Bruno Carl Carlos Charles
    Chinedu Christopher Colin Craig Daniel Darius Dave David Dennis Derek Diego Dmitri Donald Douglas Duncan Edward
    Emmanuel Enrique Eric Ethan Faisal Felix Fernando Francesco Frank Fred Gareth Gary Giovanni Gordon Graham Greg
    Gustavo Hamid Hans Harold Harry Hassan Hector Henry Hiroshi Howard Hugo Hussein Ian Ibrahim Igor Imran Isaac Ivan
    Jack Jacob Jacques Jamal Jason Javier Jeff Jeremy Jim Joe Johan John Jonathan Jorge Jose Joseph Joshua Juan Karim
    Keith Kenji Kenneth Kevin Khalid Klaus Kwame Kyle Larry Lars Leo Liam Louis Lucas Luis Luke Mahmoud Manuel Marco
    Marcus Mario Mark Matthew Mehmet Miguel Mike Mohammed Moses Mustafa Nathan Neil Nicholas Nikolai Noah Oliver Omar
    Oscar Owen Pablo Patrick Paul Pedro Peter Philip Pierre Piotr Rahul Raj Rajesh Ralph Ravi Raymond Ricardo Richard
    Robert Roberto Roger Ronald Ryan Samuel Scott Sean Sergei Simon Stefan Stephen Steve Sunil Sven Takeshi Tariq
    Thabo Thomas Tim Timothy Tom Tony Trevor Tunde Tyrone Victor Vijay Vikram Vincent Vladimir Walter William Yusuf
""".split()

FEMININE = """
    Abigail Aisha Akiko Alice Alicia Alison Amanda Amelia Amy Ana Ananya Angela Anita Anjali Ann Anna Anne Astrid
    Ayesha Barbara Beatrice Beth Betty Brenda Bridget Camila Carla Carmen Carol Caroline Catherine Charlotte Chiara
    Chioma Chloe Christine Claire Clara Claudia Cynthia Daniela Deborah Deepa Diana Donna Dorothy Elena Eleanor
    Elizabeth Ella Ellen Emily Emma Esther Eva Farah Fiona Francesca Gabriela Gloria Greta Heather Heidi Holly Ingrid
    Irene Irina Isabel Isabella Jane Janet Jasmine Jennifer Jessica Joan Joanna Josephine Joyce Judith Julia Julie
    Karen Kate Katherine Kavita Keisha Khadija Kimberly Lakshmi Laura Lauren Layla Leah Leila Lena Lily Linda Lisa
    Louise Lucy Lydia Magda Maria Mariam Marie Marta Martha Mary Maya Megan Melissa Mia Michelle Miriam Molly Monica
    Nancy Natalia Natasha Neha Nicole Nina Nora Olga Olivia Pamela Patricia Paula Pooja Rachel Rebecca Rita Rosa Rose
    Ruth Sakura Sally Salma Samantha Sandra Sara Sharon Sofia Sonia Sophie Stella Stephanie Sunita Susan Svetlana
    Sylvia Tanya Tatiana Teresa Thandiwe Tina Ursula Valentina Vanessa Vera Veronica Victoria Wendy Ximena Yasmin Yoko
    Yuko Zainab Zara Zoe
""".split()

EITHER = """
    Alex Ariel Ash Avery Ayo Bao Blair Cameron Casey Charlie Chris Dakota Dana Drew Eden Frankie Harper Hikaru Jamie
    Jesse Jin Jo Jordan Jules Kai Kim Kiran Lee Ling Min Morgan Nico Pat Quinn Remy Ren Riley Robin Sam Sasha Shay
    Skyler Tal Taylor Tendai Toni Wei Xin Yuki
""".split()

SURNAMES = """
    Abara Abbott Adeyemi Aguilar Ahmadi Akhtar Alvarez Andersson Appiah Baker Banda Banerjee Becker Bell Bianchi
    Brooks Brown Campbell Carter Castillo Chen Choi Chowdhury Clarke Cohen Costa Cruz Das Davies Demir Dlamini Dubois
    Edwards Eriksen Evans Farouk Fernandez Ferrari Fischer Fitzgerald Flores Foster Garcia Goldberg Gomez Green Gupta
    Hall Hansen Harris Hashemi Hernandez Hoang Horvath Huang Hughes Ito Ivanov Iyer Jackson Jansen Johnson Jones Kang
    Kaplan Kaya Kelly Khan Kiplagat Kobayashi Kovac Kowalski Kumar Larsen Laurent Levy Lewis Li Lim Liu Lopez
    MacDonald Mahlangu Mansour Martinez McCarthy Mehta Mendoza Mensah Meyer Miller Mitchell Moore Morales Moreau Moyo
    Murphy Mwangi Müller Nair Nakamura Nasser Ndlovu Nielsen O'Brien Obi Odhiambo Oliveira Olsen Ortiz Owusu
    Papadopoulos Park Parker Pereira Petrov Pham Popescu Qureshi Rahman Ramirez Rao Reddy Reid Reyes Roberts Robinson
    Rodriguez Romano Rossi Saleh Santos Sato Schmidt Shah Sharma Silva Singh Smith Sokolov Stewart Sullivan Suzuki
    Takahashi Tesfaye Thompson Torres Traoré Turner Vargas Virtanen Wagner Walker Walsh Wang Watanabe Weber White
    Williams Wilson Wong Wright Wu Yamamoto Yang Yilmaz Young Zhang Zhou Zulu
""".split()
